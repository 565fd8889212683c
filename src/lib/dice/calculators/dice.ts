import { defineCalculator, diceSum, faces, figure, odds, optional, spreadChart, whole } from '../../calculator';
import type { Input } from '../../calculator/input';
import { summedDice } from '../../calculator/summed-dice';
import { readTotal, type SummedDice, totalInput } from '../../calculator/totals';
import { formatNumber } from '../../text/format';
import { type CountedDice, countedDistribution, parseCounted } from '../counted';
import { describeCounted, describeSum } from '../describe';
import { fixedDice } from '../rolling';
import { type Spread, sumSpread } from '../spread';
import { type DiceSum, formatSum, sumRange } from '../sum';

const MOST_TOTAL = 1_000_000;
const EXALTED_POOL = { sides: 10, most: 50 };

const SUM = diceSum({ label: 'Dice', lasts: 'target', hint: '3d6+6, 4d6kh3, 2d6x10, 7d10>=7' });
const DICE: Input<DiceSum | CountedDice> = { ...SUM, parse: (text) => parseCounted(text) ?? SUM.parse(text) };

/** What the calculator needs of either kind of dice. */
interface Reading {
  notation: string;
  words: string;
  range: { min: number; max: number; mean: number };
  rolled: SummedDice;
  spread(): Spread;
}

const readSum = (sum: DiceSum): Reading => ({
  notation: formatSum(sum),
  words: describeSum(sum),
  range: sumRange(sum),
  rolled: summedDice(sum),
  spread: () => sumSpread(sum),
});

function readCounted(dice: CountedDice): Reading {
  const { count, sides, atLeast } = dice;
  const range = { min: atLeast > 1 ? 0 : count, max: count, mean: (count * (sides - atLeast + 1)) / sides };
  return {
    notation: `${count}d${sides}>=${atLeast}`,
    words: describeCounted(dice),
    range,
    rolled: {
      ...range,
      next: fixedDice(dice),
      total: (rolled) => rolled.filter((face) => face >= atLeast).length,
      roles: (rolled) => rolled.map((face) => ({ successes: Number(face >= atLeast) })),
    },
    spread: () => countedDistribution(dice),
  };
}

export default defineCalculator({
  title: 'Dice',
  summary:
    'Roll any dice, added, kept, multiplied or counted, or see their range, their average and the exact odds of every total.',
  aliases: ['dice roller', 'roll dice', 'dice odds', 'probability', 'average roll'],
  inputs: {
    dice: DICE,
    target: optional(whole({ label: 'Total wanted', lasts: 'target', min: -MOST_TOTAL, max: MOST_TOTAL })),
    faces: faces({ label: 'Faces', standIn: 'total' }),
    total: totalInput({ min: -MOST_TOTAL, max: MOST_TOTAL }),
  },
  results: ['total', 'mean', 'odds', 'min', 'max', 'as-high'],
  example: { dice: '3d6+6' },
  presets: ['1d6', '2d6', '3d6', '1d20', '1d100'].map((dice) => ({ label: dice, values: { dice } })),
  answer(form) {
    const typed = form.need('dice')?.dice;
    const counted = typed && 'atLeast' in typed ? typed : undefined;
    const dice = typed && ('atLeast' in typed ? readCounted(typed) : readSum(typed));
    if (dice) form.note('dice', `Read as ${dice.words}`);
    // The odds of 100d1000 are slow to compute and a keystroke seldom needs them, so they are computed lazily.
    let computed: Spread | undefined;
    const spread = () => dice && (computed ??= dice.spread());
    const total = readTotal(form, dice?.rolled)?.total;
    const target = form.peek('target');
    const marked = target === undefined ? [total] : [target, Infinity];

    return {
      results: [
        figure('total', counted ? 'Count' : 'Total', total, { main: true }),
        figure('mean', 'Average', dice?.range.mean, { main: true }),
        target !== undefined &&
          odds('odds', `${formatNumber(target)} or more`, spread()?.atLeast(target), { main: true }),
        figure('min', 'Lowest', dice?.range.min),
        figure('max', 'Highest', dice?.range.max),
        total !== undefined && odds('as-high', 'Odds of as high', spread()?.atLeast(total)),
      ],
      charts() {
        const all = spread();
        return [dice && all && spreadChart(`Odds of each total on ${dice.notation}`, all, marked)];
      },
      leads: [
        counted?.sides === EXALTED_POOL.sides &&
          counted.count <= EXALTED_POOL.most && {
            label: 'As an Exalted pool, where a 10 counts twice',
            tool: 'pool',
            values: { pool: String(counted.count), ...(total !== undefined && form.carry('faces')) },
          },
      ],
    };
  },
});
