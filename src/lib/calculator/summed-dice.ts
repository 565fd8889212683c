import { fixedDice } from '../dice/rolling';
import { type DiceSum, dieRoles, sumBounds, sumTotal } from '../dice/sum';
import type { SummedDice } from './totals';

/** Typed dice as a roll. It stands apart from `summed`, so that calculators with fixed dice do not fetch the notation. */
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
