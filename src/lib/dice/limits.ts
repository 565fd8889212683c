import { checkSize, checkWhole } from '../rules/arguments';
import { formatNumber } from '../text/format';
import { DICE_LIMITS, MOST_DIGITS, MOST_OUTCOMES } from './dice';
import { isCountedSeparately, type DiceSum, sumBounds, termSpan } from './sum';

/**
 * Limits that keep the odds of kept and multiplied dice fast. `apart` caps the totals of separately counted groups,
 * `totals` those of the whole sum, `pairs` the product of the two, and `span` the highest total minus the lowest.
 */
const ODDS_LIMITS = { apart: 1000, pairs: 2_000_000, totals: 100_000, span: 10_000_000 } as const;

/** Returns an error message if the sum exceeds a limit. */
export function limitError(sum: DiceSum): string | undefined {
  const { terms } = sum;
  if (terms.some(({ count }) => count < 1) || terms.reduce((all, { count }) => all + count, 0) > DICE_LIMITS.dice) {
    return `Use 1 to ${DICE_LIMITS.dice} dice in all.`;
  }
  if (terms.some(({ sides }) => sides < 1 || sides > DICE_LIMITS.sides)) {
    return `A die has 1 to ${formatNumber(DICE_LIMITS.sides)} sides.`;
  }
  if (terms.length > DICE_LIMITS.terms) return `Use at most ${DICE_LIMITS.terms} groups of dice.`;

  const { min, max, step } = sumBounds(sum);
  const apart = terms.reduce((all, term) => all + (isCountedSeparately(term, step) ? termSpan(term) + 1 : 0), 0);
  if (apart > ODDS_LIMITS.apart) {
    return `Use fewer or smaller dice: kept or multiplied ones can have ${formatNumber(ODDS_LIMITS.apart)} totals at most.`;
  }
  const span = Math.min(ODDS_LIMITS.span, step * Math.min(ODDS_LIMITS.totals, Math.floor(ODDS_LIMITS.pairs / apart)));
  return max - min > span
    ? `With these kept or multiplied dice, the highest total can be ${formatNumber(span)} above the lowest at most.`
    : undefined;
}

/** Throws if the exact odds would take too long. Kept and multiplied dice have the same limits as in `parseDice`. */
export function checkLimits(sum: DiceSum): void {
  const { terms } = sum;
  if (terms.some(({ keep, times }) => keep || times !== undefined)) {
    for (const { times = 1 } of terms) checkWhole('times', times, 1, DICE_LIMITS.bonus);
    const why = limitError(sum);
    if (why) throw new RangeError(why);
    return;
  }
  const totals = terms.reduce((all, { count, sides }) => all + Math.abs(count * (sides - 1)), 1);
  const digits = terms.reduce((all, { count, sides }) => all + count * Math.log10(sides), 0);
  checkSize('The number of totals', Math.max(totals, ...terms.map(({ sides }) => sides)), MOST_OUTCOMES);
  checkSize('The work for these dice', totals * terms.length * digits, MOST_DIGITS);
}
