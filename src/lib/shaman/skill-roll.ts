import type { Dice } from '../dice/dice';
import { formatNumber } from '../text/format';
import type { Step, Worked } from '../rules/working';

export const D100: Dice = { count: 1, sides: 100 };

/** The five results of a d100 roll, best first. */
export const GRADES = {
  critical: 'Critical',
  special: 'Special',
  success: 'Success',
  failure: 'Failure',
  fumble: 'Fumble',
} as const;
export type Grade = keyof typeof GRADES;

/** Whatever the chance, 01–05 succeeds and 96–00 fails. */
export const LEAST_CHANCE = 5;
export const GREATEST_CHANCE = 95;
const CRITICAL_DIVISOR = 20;
const SPECIAL_DIVISOR = 5;
const FUMBLE_DIVISOR = 20;
const MOST_FUMBLES = 5;

/** The highest roll for each grade. A grade cannot be rolled if its limit is no higher than the previous grade's. */
export type GradeLimits = Record<Grade, number>;

/** Rounded to nearest with halves up, and at least 1. */
const share = (chance: number, divisor: number) => Math.max(1, Math.round(chance / divisor));

export const clampChance = (chance: number): number => Math.min(GREATEST_CHANCE, Math.max(LEAST_CHANCE, chance));

/** The probability of any success, with a line of working if the chance is held to 5–95%. */
export function chanceOdds(chance: number): Worked & { odds: number } {
  const clamped = clampChance(chance);
  const text = clamped > chance ? '01–05 always succeeds' : '96–00 always fails';
  const working: Step[] = clamped === chance ? [] : [{ text, value: `${clamped}%`, rule: 'shaman/skill-rolls' }];
  return { odds: clamped / D100.sides, working };
}

/** The grade limits for a chance. Pass `success` when a rule sets its own highest successful roll. */
export function gradeLimits(chance: number, success = clampChance(chance)): GradeLimits {
  const fumbles = Math.min(MOST_FUMBLES, share(D100.sides - chance, FUMBLE_DIVISOR));
  return {
    critical: Math.min(success, share(chance, CRITICAL_DIVISOR)),
    special: Math.min(success, share(chance, SPECIAL_DIVISOR)),
    success,
    failure: Math.max(success, D100.sides - fumbles),
    fumble: D100.sides,
  };
}

export interface GradeBand {
  grade: Grade;
  low: number;
  high: number;
  odds: number;
}

/** The rolls that earn each grade, leaving out any grade that cannot be rolled. */
export function gradeBands(limits: GradeLimits): GradeBand[] {
  let below = 0;
  return (Object.keys(GRADES) as Grade[]).flatMap((grade) => {
    const [low, high] = [below + 1, limits[grade]];
    below = high;
    return high < low ? [] : [{ grade, low, high, odds: (high - low + 1) / D100.sides }];
  });
}

/** The band of a roll from 1 to 100. */
export function bandOf(limits: GradeLimits, roll: number): GradeBand {
  const band = gradeBands(limits).find(({ low, high }) => low <= roll && roll <= high);
  if (!band) throw new RangeError(`A d100 cannot roll ${roll}`);
  return band;
}

export const succeeds = (grade: Grade): boolean => grade !== 'failure' && grade !== 'fumble';

/** A d100 roll as the dice show it: 07, 34, 00. */
export const formatRoll = (roll: number): string => String(roll % D100.sides).padStart(2, '0');

export function formatBand({ low, high }: Pick<GradeBand, 'low' | 'high'>): string {
  return low === high ? formatRoll(low) : `${formatRoll(low)}–${formatRoll(high)}`;
}

/** Grades a d100 roll against a chance, which may be negative or over 100. */
export function skillRoll({ chance, roll }: { chance: number; roll: number }): Worked & { grade: Grade } {
  const band = bandOf(gradeLimits(chance), roll);
  const text = `Rolled ${formatRoll(roll)}; at ${formatNumber(chance)}% a ${band.grade} is ${formatBand(band)}`;
  return { grade: band.grade, working: [{ text, value: GRADES[band.grade], rule: 'shaman/skill-rolls' }] };
}
