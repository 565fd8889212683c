import { fixedDice } from '../dice/rolling';
import { type DiceSum, dieRoles, sumBounds, sumTotal } from '../dice/sum';
import type { SummedDice } from './totals';

/** Like `summed`, for a parsed dice sum. It has its own module so that other calculators do not load that code. */
export function summedDice(sum: DiceSum): SummedDice {
  const { min, max, step } = sumBounds(sum);
  return {
    min,
    max,
    next: fixedDice(...sum.terms),
    total: (faces) => sumTotal(sum, faces),
    roles: (faces) => dieRoles(sum, faces),
    canGive: (total) => (total - min) % step === 0,
  };
}
