// The source's three spirit spells, and what casting costs.
import type { Dice } from '../dice/dice';
import type { RuleId, Worked } from '../rules/working';
import type { Grade } from './skill-roll';

export interface SourceSpell {
  name: string;
  rule: RuleId;
  /** Left out for a variable spell. */
  points?: number;
  attack: boolean;
}

export const SPELLS = {
  banish: { name: 'Banish Spirit', rule: 'shaman/banish-spirit', attack: true },
  draw: { name: 'Draw Spirit', rule: 'shaman/draw-spirit', points: 2, attack: true },
  ease: { name: 'Ease Pain', rule: 'shaman/ease-pain', attack: false },
} satisfies Record<string, SourceSpell>;

const REDUCED_COST = 1;

/** A critical or a failure costs 1 MP in all. By ruling, that holds for a single spell too, and a fumble pays in full. */
export const castingCost = (points: number, grade: Grade) =>
  grade === 'critical' || grade === 'failure' ? REDUCED_COST : points;

export const banishDice = (points: number): Dice => ({ count: points, sides: 6 });

/** The MP that a spirit loses if it stays. `rolled` is the total of the spell's dice, if the spirit was overcome. */
export function banishLoss({ points, rolled }: { points: number; rolled?: number }): Worked & { loses: number } {
  const loses = rolled ?? points;
  const text = rolled === undefined ? `Resisted, it still loses 1 MP a point` : `If it stays, it loses ${points}d6 MP`;
  return { loses, working: [{ text, value: `${loses} MP`, rule: SPELLS.banish.rule }] };
}

/** The lead in MP that a spirit needs in order to leave a spirit combat. */
export const LEAD_TO_LEAVE = 10;

export const UNDRAWABLE = {
  bound: 'Bound',
  embodied: 'Embodied in a creature',
  peaceful: 'Not hostile',
  harmless: 'Unable to start spirit combat',
} as const;

/** Why Draw Spirit cannot work on a spirit with these MP. `opponent` is the MP of the strongest foe that it is fighting. */
export function whyUndrawable(spirit: { mp?: number; kind?: keyof typeof UNDRAWABLE; opponent?: number }) {
  const { mp = Infinity, kind, opponent = -Infinity } = spirit;
  if (kind) return `Draw Spirit has no effect on a spirit that is ${UNDRAWABLE[kind].toLowerCase()}.`;
  return mp - opponent < LEAD_TO_LEAVE
    ? `It is already fighting, so Draw Spirit has no effect unless it has ${opponent + LEAD_TO_LEAVE} MP or more.`
    : undefined;
}
