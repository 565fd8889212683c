import { Distribution } from './distribution';
import { checkLimits } from './limits';
import { checkSum, isCountedSeparately, type DiceSum, type DiceTerm, sumBounds, termSpan } from './sum';
import { addWays, keptWays } from './kept-ways';
import { exactly, filled, sumWays, type ToCount, type Ways } from './ways';

/** Counts the ways to reach each total, from the lowest up in intervals of `step`. */
function totalWays({ terms }: DiceSum, step: number, toCount: ToCount): Ways {
  // The sign is ignored, because a fair die's distribution has the same shape when negated.
  const plainWays = (plain: readonly DiceTerm[]) =>
    sumWays(
      plain.map(({ count, sides }) => ({ die: filled(sides, toCount(1)), count })),
      toCount,
    );
  let ways = plainWays(terms.filter((term) => !isCountedSeparately(term, step)));
  for (const term of terms.filter((term) => isCountedSeparately(term, step))) {
    const { count, sides, sign, keep, times = 1 } = term;
    const [span, stride] = [termSpan(term), times / step];
    const joined = filled(ways.length + span * stride, toCount(0));
    const own = keep ? keptWays(count, sides, keep, toCount) : plainWays([term]);
    own.forEach((weight, index) => addWays(joined, ways, (sign > 0 ? index : span - index) * stride, weight));
    ways = joined;
  }
  return ways;
}

/** The exact odds of each total. */
export function sumDistribution(sum: DiceSum): Distribution {
  checkSum(sum);
  checkLimits(sum);
  const { min, max, step } = sumBounds(sum);
  const ways = Array<bigint>(max - min + 1).fill(0n);
  exactly((toCount) => totalWays(sum, step, toCount)).forEach((count, index) => (ways[index * step] = count));
  return new Distribution(min, ways);
}

/** What a chart or a target number needs of a distribution. */
export interface Spread extends Pick<Distribution, 'min' | 'max' | 'between' | 'atLeast'> {
  /** Every possible total is `min` plus a multiple of this. It is 1 when left out. */
  step?: number;
}

/** `sumDistribution` in floating point, accurate to ten digits. Exact counts of 100d1000 are too slow on a phone. */
export function sumSpread(sum: DiceSum): Required<Spread> {
  const { min, max, step } = sumBounds(sum);
  const ways = totalWays(sum, step, Number);
  const count = (low: number, high: number) => {
    const last = (Math.min(high, max) - min) / step;
    let all = 0;
    for (let index = Math.max(0, Math.ceil((low - min) / step)); index <= last; index++) all += ways[index] ?? 0;
    return all;
  };
  const total = count(min, max);
  const between = (low: number, high = low) => count(low, high) / total;
  return { min, max, step, between, atLeast: (outcome) => between(outcome, max) };
}
