import { ATTITUDES, type Reaction, reactionOdds } from '../../../lib/anima/reaction';
import { formatDice } from '../../../lib/dice/dice';
import { formatList, formatOdds, formatRange } from '../../../lib/text/format';
import { stars, wisp } from '../../pictures/motifs';
import { at, draw, fine, hatch, line, oval, paper, solid, tenths, wash, words } from '../../pictures/pen';
import type { Picture } from '../../pictures/picture';

const MOODS: Record<Reaction['id'], string> = {
  fury:
    wisp('fierce') +
    solid('M-15-38l-11-6 4 8-7 1 13 7-3-6zM15-38l11-6-4 8 7 1-13 7 3-6z') +
    line('M-5-17l2-2 2 2 2-2 2 2'),
  indifference: wisp('aside') + fine('M16-30h12M17-23h16M16-16h9'),
  negotiation: wisp() + line('M10-18q8 2 13-14M14-30l18-4') + fine('M14-30l-3 9h7zM32-34l-4 9h8z'),
  acquiescence: at(0, 0, wisp('asleep'), { turn: 14 }),
  transcendence: hatch(oval(0, -24, 23), 8) + wisp() + stars([-33, -40], [33, -10]),
};

const RUNG_GAP = 48;
const LONGEST_BAR = 200;
const { each } = reactionOdds({ attitude: 'neutral' });
const range = ({ roll }: Reaction) => formatRange(roll[0], roll[1]);
const FOOT = each.length * RUNG_GAP + 14;

function rung({ reaction, odds }: (typeof each)[number], index: number): string {
  const bar = tenths(odds * LONGEST_BAR);
  return at(
    0,
    FOOT - 22 - index * RUNG_GAP,
    draw(
      at(32, 14, MOODS[reaction.id], { size: 0.82 }),
      paper('M70 4h68v6H70z'),
      hatch('M72 8.5h64', 3),
      line('M76 2l8 10m0-10-8 10M124 2l8 10m0-10-8 10'),
      words(104, -2, range(reaction)),
      words(168, -6, reaction.name, 'start'),
      wash(`M168 1h${bar}v9H168z`),
      words(174 + bar, 10, formatOdds(odds), 'start'),
      index < each.length - 1 ? line('M144 2c14-8 14-28 3-36m0 6v-6h6') : '',
    ),
  );
}

export const ladder: Picture = {
  caption: 'The ladder of reactions',
  scene: {
    size: [320, FOOT + 10],
    alt: `From the lowest rung up: ${formatList(
      each.map(({ reaction, odds }) => `${reaction.name} on ${range(reaction)} (${formatOdds(odds)})`),
      'and',
    )}.`,
    strokes: draw(
      [77, 125].map((x) => wash(`M${x} 8q3-4 6 0V${FOOT}h-6z`) + hatch(`M${x + 4.5} 9V${FOOT}`, 3)),
      fine(`M60 ${FOOT}h90M72 ${FOOT + 3}h64`),
      each.map(rung),
    ),
  },
  layout: 'pairs',
  parts: [
    {
      label: 'The odds',
      rule: 'anima/reaction',
      anchor: 'choose-the-dice',
      note: `Bars are for a neutral spirit, on ${formatDice(ATTITUDES.neutral.dice)}.`,
    },
    { label: 'A debt', rule: 'anima/spiritual-debt', note: 'Taking one climbs a single rung, as the arrows do.' },
  ],
};
