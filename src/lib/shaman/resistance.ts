import { formatNumber } from '../text/format';
import type { Step, Worked } from '../rules/working';
import { clampChance, D100, formatRoll } from './skill-roll';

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

interface Scores {
  active: number;
  passive: number;
  /** The attacker's levels of Magic Attack, and the defender's of Magic Defense. Each adds 1 to its score. */
  attack?: number;
  defense?: number;
}

export function resistanceOdds({
  active,
  passive,
  attack = 0,
  defense = 0,
}: Scores): Worked & { chance: number; odds: number } {
  const raised = (score: number, levels: number, name: string, rule: Step['rule']): Step[] =>
    levels > 0 ? [{ text: `${name}: ${score} + ${levels}`, value: formatNumber(score + levels), rule }] : [];
  const chance = resistanceChance(active + attack, passive + defense);
  const working = [
    ...raised(active, attack, 'Magic Attack', 'shaman/magic-attack'),
    ...raised(passive, defense, 'Magic Defense', 'shaman/magic-defense'),
    resistanceStep('Chance', active + attack, passive + defense),
  ];
  return { chance, odds: chance / D100.sides, working };
}

export function resistanceRoll({ chance, roll }: { chance: number; roll: number }): Worked & { isOvercome: boolean } {
  const isOvercome = roll <= chance;
  const text = `Rolled ${formatRoll(roll)} at ${chance}%`;
  return {
    isOvercome,
    working: [{ text, value: isOvercome ? 'Overcome' : 'Resisted', rule: 'shaman/resistance-rolls' }],
  };
}
