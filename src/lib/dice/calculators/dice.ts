import { defineCalculator, diceSum, faces, figure, odds, optional, spreadChart, whole } from '../../calculator';
import { formatSum, sumRange } from '../sum';
import { type Spread, sumSpread } from '../spread';
import { summedDice } from '../../calculator/summed-dice';
import { readTotal, totalInput } from '../../calculator/totals';
import { formatNumber } from '../../text/format';

const MOST_TOTAL = 1_000_000;

export default defineCalculator({
  title: 'Dice',
  summary:
    'Roll any sum of dice, kept, dropped or multiplied, or see its range, its average and the exact odds of every total.',
  aliases: ['dice roller', 'roll dice', 'dice odds', 'probability', 'average roll'],
  inputs: {
    dice: diceSum({ label: 'Dice', lasts: 'target', hint: '3d6+6, 4d6kh3, 2d6x10' }),
    target: optional(whole({ label: 'Total wanted', lasts: 'target', min: -MOST_TOTAL, max: MOST_TOTAL })),
    faces: faces({ label: 'Faces', standIn: 'total' }),
    total: totalInput({ min: -MOST_TOTAL, max: MOST_TOTAL }),
  },
  results: ['total', 'mean', 'odds', 'min', 'max', 'as-high'],
  example: { dice: '3d6+6' },
  presets: ['1d6', '2d6', '3d6', '1d20', '1d100'].map((dice) => ({ label: dice, values: { dice } })),
  answer(form) {
    const sum = form.need('dice')?.dice;
    const range = sum && sumRange(sum);
    // The odds of 100d1000 are slow to compute and a keystroke seldom needs them, so they are computed lazily.
    let counted: Spread | undefined;
    const spread = () => sum && (counted ??= sumSpread(sum));
    const total = readTotal(form, sum && summedDice(sum))?.total;
    const target = form.peek('target');
    const marked = target === undefined ? [total] : [target, Infinity];

    return {
      results: [
        figure('total', 'Total', total, { main: true }),
        figure('mean', 'Average', range?.mean, { main: true }),
        target !== undefined &&
          odds('odds', `${formatNumber(target)} or more`, spread()?.atLeast(target), { main: true }),
        figure('min', 'Lowest', range?.min),
        figure('max', 'Highest', range?.max),
        total !== undefined && odds('as-high', 'Odds of as high', spread()?.atLeast(total)),
      ],
      charts() {
        const all = spread();
        return [sum && all && spreadChart(`Odds of each total on ${formatSum(sum)}`, all, marked)];
      },
    };
  },
});
