import { defineCalculator, diceSum, faces, figure, odds, optional, spreadChart, whole } from '../../calculator';
import { fixedDice, formatSum, sumRange, sumTotal } from '..';
import { sumSpread } from '../spread';
import { formatNumber } from '../../format';

export default defineCalculator({
  title: 'Dice',
  summary: 'Roll any sum of dice, or see its range, its average and the exact odds of every total.',
  aliases: ['dice roller', 'roll dice', 'dice odds', 'probability', 'average roll'],
  inputs: {
    dice: diceSum({ label: 'Dice', hint: 'Such as 3d6+6' }),
    target: optional(whole({ label: 'Total wanted', min: -1_000_000, max: 1_000_000 })),
    faces: faces({ label: 'Faces' }),
  },
  example: { dice: '3d6+6' },
  presets: ['1d6', '2d6', '3d6', '1d20', '1d100'].map((dice) => ({ label: dice, values: { dice } })),
  answer(form) {
    const sum = form.need('dice')?.dice;
    const range = sum && sumRange(sum);
    const spread = sum && sumSpread(sum);
    const rolled = form.dice('faces', sum && fixedDice(...sum.terms));
    const total = sum && rolled && sumTotal(sum, rolled);
    const target = form.peek('target');
    const marks = (outcome: number) => (target === undefined ? outcome === total : outcome >= target);

    return {
      results: [
        figure('total', 'Total', total, { main: true }),
        figure('mean', 'Average', range?.mean, { main: true }),
        target !== undefined &&
          odds('odds', `${formatNumber(target)} or more`, spread?.atLeast(target), { main: true }),
        figure('min', 'Lowest', range?.min),
        figure('max', 'Highest', range?.max),
        total !== undefined && odds('as-high', 'Odds of as high', spread?.atLeast(total)),
      ],
      charts: [spread && spreadChart(`Odds of each total on ${formatSum(sum)}`, spread, marks)],
    };
  },
});
