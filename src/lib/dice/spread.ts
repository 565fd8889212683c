import type { Distribution } from './distribution';
import { type DiceSum, sumRange } from './sum';

/** What a chart or a target number needs of a distribution. */
export type Spread = Pick<Distribution, 'min' | 'max' | 'between' | 'atLeast'>;

/**
 * The odds of `sumDistribution`, counted in floats, as whole numbers take a phone half a second for 100d1000.
 * The counts are exact up to 2⁵³ ways, and good to ten digits beyond.
 */
export function sumSpread(sum: DiceSum): Spread {
  const { min, max } = sumRange(sum);
  let [ways, next] = [new Float64Array(max - min + 1).fill(1, 0, 1), new Float64Array(max - min + 1)];
  let span = 0;
  for (const sides of sum.terms.flatMap((term) => Array<number>(term.count).fill(term.sides))) {
    span += sides - 1;
    // Only the rising half is added up, where no subtraction cancels. The other half is its mirror.
    for (let index = 0, reach = 0; index * 2 <= span; index++) {
      reach += (ways[index] ?? 0) - (index < sides ? 0 : (ways[index - sides] ?? 0));
      next[index] = next[span - index] = reach;
    }
    [ways, next] = [next, ways];
  }

  const count = (low: number, high: number) => {
    let all = 0;
    for (let total = Math.max(low, min); total <= Math.min(high, max); total++) all += ways[total - min] ?? 0;
    return all;
  };
  const total = count(min, max);
  const between = (low: number, high = low) => count(low, high) / total;
  return { min, max, between, atLeast: (outcome) => between(outcome, max) };
}
