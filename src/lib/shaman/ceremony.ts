import type { Step, Worked } from '../rules/working';
import { formatNumber, formatSigned } from '../text/format';
import { chanceOdds, LEAST_CHANCE } from './skill-roll';

/** What each round of Ceremony adds to a spirit spell, and each hour to a ritual. */
export const CEREMONY_BONUS = 10;
const rule = 'shaman/ceremony';

interface Attempt {
  skill: number;
  /** Rounds, or hours for a ritual. */
  ceremony?: number;
  bonus?: number;
}

/** The chance may be negative or over 100. `odds` is the probability of any success. */
export function skillChance({ skill, ceremony = 0, bonus = 0 }: Attempt): Worked & { chance: number; odds: number } {
  const chance = skill + ceremony * CEREMONY_BONUS + bonus;
  const terms = [ceremony > 0 && `+ ${ceremony} × ${CEREMONY_BONUS} for Ceremony`, bonus !== 0 && formatSigned(bonus)];
  const text = ['Chance: skill', skill, ...terms.filter(Boolean)].join(' ');
  const step: Step = { text, value: `${formatNumber(chance)}%`, rule: ceremony > 0 ? rule : 'shaman/skill-rolls' };
  const { odds, working } = chanceOdds(chance);
  return { chance, odds, working: [step, ...working] };
}

/** The rounds or hours of Ceremony, in all, that bring the chance up to `wanted`. */
export function ceremonyNeeded({
  skill,
  bonus = 0,
  wanted,
}: Attempt & { wanted: number }): Worked & { ceremony: number } {
  const short = wanted <= LEAST_CHANCE ? 0 : Math.max(0, wanted - skill - bonus);
  const ceremony = Math.ceil(short / CEREMONY_BONUS);
  const sum = short > 0 ? `${formatNumber(short)} short ÷ ${CEREMONY_BONUS}, rounded up` : 'already reached';
  return { ceremony, working: [{ text: `Ceremony for ${wanted}%: ${sum}`, value: formatNumber(ceremony), rule }] };
}
