import { OPENING_SIZE, ROBED, stars } from '../../pictures/motifs';
import { at, blank, draw, fine, hatch, haze, line, oval, paper, solid, wash } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';
import { GREAT_DEMON } from './beings';

const CANDLE = draw(paper('M-2 0v-12h4V0z'), solid('M0-14c-4-2-1-5 0-8 1 3 4 6 0 8'), line('M-5 0H5'));
const COLUMN = draw(
  paper('M-7 0v-90H7V0z'),
  fine('M-3 0v-90M1 0v-90'),
  hatch('M5 0v-90', 4),
  paper('M-10 0v-6h20v6zM-11-66h22l-3 6H-8z'),
);
const WINDOW = draw(
  paper('M-17 0v-34q0-14 17-24 17 10 17 24V0z'),
  fine('M-21 3v-37q0-17 21-29 21 12 21 29V3zM0 0v-58M-17-26h34'),
  stars([-8, -36], [9, -14]),
);

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'In a pillared hall a thaumaturge stands outside a ring of candles, and a horned demon rises within it.',
  strokes: draw(
    haze('M180 0v88', 360),
    blank(oval(182, 54, 56)),
    hatch(oval(182, 54, 56), 8),
    at(28, 72, WINDOW),
    at(332, 72, WINDOW),
    wash('M-2 88h364v38H-2z'),
    fine('M0 96h360M0 110h360M50 88 10 124M110 88 88 124M260 88l24 36M316 88l42 36'),
    at(104, 90, COLUMN),
    at(260, 90, COLUMN),
    paper(oval(186, 105, 78, 15)),
    hatch(oval(186, 105, 73, 12.5), 3),
    fine(`${oval(186, 105, 66, 10)}M186 115l-56-15h112z`),
    paper('M180 106c14-12-16-16-18-38h38c2 16 6 30-20 38'),
    hatch('M196 72c0 12 2 22-8 30', 6),
    fine('M170 76c4 10 16 14 15 24'),
    at(182, 82, GREAT_DEMON, { size: 1.45 }),
    [
      [116, 106],
      [146, 120],
      [228, 120],
      [258, 106],
      [232, 94],
    ].map(([x = 0, y = 0]) => at(x, y, CANDLE)),
    at(60, 119, ROBED, { size: 1.15 }),
    at(296, 118, paper('M-3 0v-28h6V0zM-12 3q12-8 24 0zM-18-26l32-12 2 4-32 12z') + line('M-16-28q4-9 14-6 4-9 14-6')),
  ),
};
