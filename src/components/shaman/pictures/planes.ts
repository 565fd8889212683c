import { firs, STAG, stars, wisp } from '../../pictures/motifs';
import { at, dotted, draw, fine, haze, line, paper, wash, words } from '../../pictures/pen';
import type { Picture } from '../../pictures/picture';
import { DRUM, FLYING, SEATED } from './shaman';

const PLANES = draw(
  haze('M75 1v104', 148),
  paper('M1 100q12-8 25 0t25 0 24 0 25 0 25 0 24 0v99H1z'),
  fine('M1 104q12-8 25 0t25 0 24 0 25 0 25 0 24 0'),
  wash('M1 178q74-6 148 0v21H1z'),
  line('M1 1h148v198H1z'),
  words(6, 16, 'spirit plane', 'start'),
);

export const planes: Picture = {
  caption: 'Body, fetch and the spirit plane',
  layout: 'pairs',
  parts: [
    {
      drawing: {
        size: [150, 200],
        alt: 'The shaman sits drumming in the mundane world. The fetch, drawn as a stag, stands above on the spirit plane.',
        strokes: draw(
          PLANES,
          stars([18, 40], [136, 18], [24, 80], [122, 42]),
          at(96, 92, STAG, { size: 0.8 }),
          dotted('M84 76C62 90 74 104 62 118'),
          firs([122, 176, 1], [138, 177, 0.65]),
          at(50, 177, SEATED + at(22, -27, DRUM)),
          words(44, 62, 'fetch'),
          words(52, 193, 'you'),
        ),
      },
      label: 'In your body',
      rule: 'shaman/fetch',
      note: 'The fetch is on the spirit plane. Each of you knows all that the other does.',
    },
    {
      drawing: {
        size: [150, 200],
        alt: 'The shaman’s spirit flies over the spirit plane. Below, the fetch stands guard over the empty body.',
        strokes: draw(
          PLANES,
          stars([18, 40], [136, 14], [134, 82]),
          at(78, 76, FLYING, { size: 0.95, turn: 16 }),
          at(128, 62, wisp(), { size: 0.65 }),
          dotted('M33 66C8 78 36 98 32 116'),
          at(32, 177, SEATED, { size: 0.9 }),
          at(108, 177, STAG, { size: 0.8 }),
          words(88, 87, 'your spirit'),
          words(34, 193, 'body'),
          words(112, 193, 'fetch'),
        ),
      },
      label: 'Discorporate',
      rule: 'shaman/discorporation',
      note: 'The fetch guards your body. Neither of you regains magic points.',
    },
  ],
};
