import type { Dice } from '../dice/dice';
import { type DiceSum, formatSum, sumRange } from '../dice/sum';
import { formatRange } from '../text/format';
import type { Worked } from '../rules/working';

const rule = 'binding/intensity';

export const POW_PER_INTENSITY = 6;
export const POW_DIE: Dice = { count: 1, sides: 6 };

/** A spirit's Intensity from its POW: 0 up to POW 6, and 1 more for each 6 after that. */
export function intensityOf({ pow }: { pow: number }): { intensity: number } & Worked {
  if (pow <= POW_PER_INTENSITY) {
    return {
      intensity: 0,
      working: [{ text: `POW ${pow} is ${POW_PER_INTENSITY} or less`, value: '0', rule }],
      warnings: [{ text: 'A spirit this weak gives nothing when it is bound.', rule }],
    };
  }
  const intensity = Math.floor((pow - 1) / POW_PER_INTENSITY);
  const text = `Intensity: (${pow} − 1) ÷ ${POW_PER_INTENSITY}, rounded down`;
  return { intensity, working: [{ text, value: String(intensity), rule }] };
}

export interface PowRange extends Worked {
  dice: DiceSum;
  min: number;
  max: number;
  /** The exact mean, which always ends in a half. */
  mean: number;
  /** The mean rounded up, as the rules print it. */
  average: number;
}

/** The POW that a spirit of Intensity 1 or more can have. */
export function powRange({ intensity }: { intensity: number }): PowRange {
  const dice: DiceSum = { terms: [{ ...POW_DIE, sign: 1 }], bonus: POW_PER_INTENSITY * intensity };
  const { min, max, mean } = sumRange(dice);
  const text = `POW at Intensity ${intensity}: ${formatSum(dice)}`;
  return { dice, min, max, mean, average: Math.ceil(mean), working: [{ text, value: formatRange(min, max), rule }] };
}

/** A spirit's POW from its Intensity and a d6. */
export function rollPow({ intensity, roll }: { intensity: number; roll: number }): { pow: number } & Worked {
  const pow = roll + POW_PER_INTENSITY * intensity;
  const text = `POW: ${roll} rolled + ${POW_PER_INTENSITY} × Intensity ${intensity}`;
  return { pow, working: [{ text, value: String(pow), rule }] };
}
