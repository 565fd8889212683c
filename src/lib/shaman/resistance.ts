import { formatNumber } from '../text/format';
import type { Step } from '../rules/working';
import { clampChance } from './skill-roll';

const EVEN_CHANCE = 50;
const CHANCE_PER_POINT = 5;

const unclampedChance = (active: number, passive: number) => EVEN_CHANCE + CHANCE_PER_POINT * (active - passive);

/** The percentage chance, from 5 to 95, that the active score overcomes the passive one. */
export function resistanceChance(active: number, passive: number): number {
  return clampChance(unclampedChance(active, passive));
}

/** The line of working for one resistance roll. */
export function resistanceStep(who: string, active: number, passive: number): Step {
  const chance = resistanceChance(active, passive);
  const clampNote = chance === unclampedChance(active, passive) ? '' : `, held to ${chance}`;
  return {
    text: `${who}: ${EVEN_CHANCE} + ${CHANCE_PER_POINT} × (${formatNumber(active)} − ${formatNumber(passive)})${clampNote}`,
    value: `${chance}%`,
    rule: 'shaman/resistance-rolls',
  };
}
