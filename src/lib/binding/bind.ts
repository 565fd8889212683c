import { type DiceSum, formatSum, sumTotal } from '../dice/sum';
import { formatNumber } from '../text/format';
import type { Impossible, Step, Worked } from '../rules/working';

const rule = 'binding/binding-spirits';

/** The cost of binding a spirit in downtime. `skill` is the minimum Spirit Binding; `irs` are Improvement Rolls. */
export const BINDING_COSTS = [
  { intensity: 1, skill: 61, irs: 1, silver: 100 },
  { intensity: 2, skill: 81, irs: 2, silver: 200 },
  { intensity: 3, skill: 121, irs: 3, silver: 400 },
  { intensity: 4, skill: 141, irs: 4, silver: 800 },
] as const;

/** Percentage points subtracted from the skill needed. */
const FRIENDLY_DISCOUNT = 20;
const DOUBLE_PAY_DISCOUNT = 20;

export type Attitude = 'friendly' | 'neutral' | 'hostile';

const d6s = (count: number, bonus = 0): DiceSum => ({ terms: [{ count, sides: 6, sign: 1 }], bonus });

/** Each attitude, and the days of downtime that finding such a spirit takes. */
export const ATTITUDES: Record<Attitude, { label: string; days: DiceSum }> = {
  friendly: { label: 'Friendly', days: d6s(1) },
  neutral: { label: 'Neutral', days: d6s(2) },
  hostile: { label: 'Hostile', days: d6s(2, 6) },
};

export interface Approach {
  attitude: Attitude;
  /** Pays twice the silver. A hostile spirit cannot be paid double. */
  double?: boolean;
}

export interface BindingTerms extends Worked {
  skill: number;
  silver: number;
  irs: number;
}

const paysDouble = ({ attitude, double = false }: Approach) => double && attitude !== 'hostile';

const discount = (approach: Approach) =>
  (approach.attitude === 'friendly' ? FRIENDLY_DISCOUNT : 0) + (paysDouble(approach) ? DOUBLE_PAY_DISCOUNT : 0);

/** The listed skill and price, before the spirit's attitude or double pay. */
export function listedBinding({ intensity }: { intensity: number }): (typeof BINDING_COSTS)[number] | Impossible {
  return (
    BINDING_COSTS.find((row) => row.intensity === intensity) ?? {
      impossible: `The rules give figures only for Intensity 1 to ${BINDING_COSTS.length}. Play out a stronger spirit’s binding.`,
    }
  );
}

/** The minimum Spirit Binding skill and the price for binding a spirit in downtime. */
export function bindingTerms({ intensity, ...approach }: Approach & { intensity: number }): BindingTerms | Impossible {
  const listed = listedBinding({ intensity });
  if ('impossible' in listed) return listed;
  const doubled = paysDouble(approach);
  const skill = listed.skill - discount(approach);
  const silver = listed.silver * (doubled ? 2 : 1);

  const working: Step[] = [{ text: `Skill for Intensity ${intensity}`, value: `${listed.skill}%`, rule }];
  if (approach.attitude === 'friendly')
    working.push({ text: 'A friendly spirit', value: `−${FRIENDLY_DISCOUNT}`, rule });
  if (doubled) working.push({ text: 'Paying double', value: `−${DOUBLE_PAY_DISCOUNT}`, rule });
  if (skill < listed.skill) {
    working.push({ text: `Skill needed: ${listed.skill} − ${discount(approach)}`, value: `${skill}%`, rule });
  }
  working.push(
    { text: doubled ? `Silver: ${listed.silver} × 2` : 'Silver', value: formatNumber(silver), rule },
    { text: 'Improvement Rolls', value: String(listed.irs), rule },
  );
  const hostileWarning = {
    text: 'Paying double does nothing for a hostile spirit, so it is not counted.',
    rule,
  } as const;
  return { skill, silver, irs: listed.irs, working, warnings: approach.double && !doubled ? [hostileWarning] : [] };
}

/** The highest Intensity that this Spirit Binding skill can bind in downtime, or 0 for none. */
export function strongestBindable({
  skill,
  ...approach
}: Approach & { skill: number }): { intensity: number } & Worked {
  const needs = BINDING_COSTS.map((row) => row.skill - discount(approach));
  const intensity = needs.filter((needed) => skill >= needed).length;
  const text = `Highest Intensity that ${skill}% reaches, of ${needs.join('%, ')}%`;
  return { intensity, working: [{ text, value: String(intensity), rule }] };
}

/** The days of downtime spent finding a spirit, from the faces of its attitude's dice. */
export function searchDays({ attitude, faces }: { attitude: Attitude; faces: readonly number[] }): {
  days: number;
} & Worked {
  const dice = ATTITUDES[attitude].days;
  const days = sumTotal(dice, faces);
  const text = `Days on ${formatSum(dice)}: ${(dice.bonus ? [...faces, dice.bonus] : faces).join(' + ')}`;
  return { days, working: [{ text, value: String(days), rule: 'binding/finding-a-spirit' }] };
}
