import type { Step, Worked } from '../rules/working';
import { type Exact, exact, formatExact, lesser } from './exact';
import { type Modifier, modifier, signedStep } from './modifiers';

/** The encumbrance of one medium, in weight points. */
export const MEDIUM_WEIGHT = 0.1;

/** The ways to obtain a medium, each with its bonus. */
export const HARVESTS = {
  given: { label: 'Got from someone else', bonus: 1 },
  picked: { label: 'Picked', bonus: 2 },
  sickle: { label: 'Cut with a sickle', bonus: 3 },
  'golden-sickle': { label: 'Cut with a golden sickle', bonus: 4 },
  'sickle-bowl': { label: 'Sickle and bowl', bonus: 6 },
  'one-golden': { label: 'Sickle and bowl, one golden', bonus: 7 },
  'both-golden': { label: 'Sickle and bowl, both golden', bonus: 8 },
} as const;

export type Harvest = keyof typeof HARVESTS;

export const FESTIVAL_BONUS = 5;

export interface Medium {
  harvest: Harvest;
  /** Harvested on its plant's festival day. */
  festival?: boolean;
  /** New Moons since the harvest. */
  moons?: number;
  /** Mistletoe, used on a spell outside the Druid Cycle. */
  offCycle?: boolean;
}

/** The bonus that mistletoe gives to a spell outside the Druid Cycle. */
export const offCycleBonus = (bonus: number) => Math.floor(bonus / 2);

/** A medium's bonus before the DrL cap. By ruling, New Moon decay applies before the off-Cycle halving. */
export function mediumBonus({ harvest, festival, moons = 0, offCycle }: Medium): Worked & { bonus: number } {
  const rule = 'druid/harvesting-media';
  let bonus: number = HARVESTS[harvest].bonus;
  const working: Step[] = [{ text: HARVESTS[harvest].label, value: `+${bonus}`, rule }];
  const setBonus = (text: string, next: number, stepRule: Step['rule'] = rule) => {
    bonus = next;
    working.push({ text, value: `+${bonus}`, rule: stepRule });
  };

  const ownHarvest = harvest !== 'given';
  if (festival && ownHarvest) setBonus(`Festival day: ${bonus} + ${FESTIVAL_BONUS}`, bonus + FESTIVAL_BONUS);
  if (moons > 0) {
    const text = `New Moons: ${bonus} − ${moons}${moons > bonus ? ', never below 0' : ''}`;
    setBonus(text, Math.max(0, bonus - moons), 'druid/using-media');
  }
  if (offCycle) setBonus(`Mistletoe outside its Cycle: ${bonus} ÷ 2, rounded down`, offCycleBonus(bonus));

  const text = 'The festival day adds nothing unless you harvested the medium yourself.';
  return { bonus, working, warnings: festival && !ownHarvest ? [{ text, rule }] : [] };
}

export function mediumModifier(bonus: number, drl: Exact): Modifier {
  const text = exact(drl).lt(bonus) ? `Medium: +${formatExact(bonus)}, capped at DrL ${formatExact(drl)}` : 'Medium';
  return modifier(lesser(bonus, drl), text, 'druid/using-media');
}

/** The plus that a medium gives this caster: its bonus, up to the exact DrL. */
export function usableMedium({ bonus, drl }: { bonus: number; drl: Exact }): Worked & { usable: number } {
  const capped = mediumModifier(bonus, drl);
  const text = `Usable: the lesser of ${bonus} and DrL ${formatExact(drl)}`;
  return { usable: capped.amount.valueOf(), working: [signedStep({ ...capped, text })] };
}
