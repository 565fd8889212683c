import { checkNumbers } from '../rules/arguments';
import type { Dice } from '../dice/dice';
import { formatNumber, formatOdds } from '../text/format';
import type { Worked } from '../rules/working';
import { chanceOdds, type Grade, GREATEST_CHANCE, LEAST_CHANCE } from './skill-roll';

const RULE = 'shaman/finding-spirits';

/** The hours that one attempt takes. */
export const SEARCH_HOURS: Dice = { count: 1, sides: 6 };
const MEAN_HOURS = (SEARCH_HOURS.count * (SEARCH_HOURS.sides + 1)) / 2;

/** What each result of the search roll finds. */
export const SEARCH_FINDS: Readonly<Record<Grade, string>> = {
  critical:
    'One of three: a rare or unusual spirit, a node, or the spirit sought, perfectly friendly and willing to do what you want.',
  special: 'A node, with the spirit sought in it.',
  success: 'The spirit sought.',
  failure: 'Nothing. Start a new search.',
  fumble: 'Some other spirit, and a very bad one to meet.',
};

export interface SearchChance extends Worked {
  /** A percentage, which may be negative or over 100. */
  chance: number;
  /** The probability of any success. */
  odds: number;
}

/** Each MP spent adds 1 to the chance, for this attempt only. */
export function searchChance({
  skill,
  difficulty,
  mp = 0,
}: {
  skill: number;
  difficulty: number;
  mp?: number;
}): SearchChance {
  checkNumbers({ skill, difficulty, mp });
  const chance = skill - difficulty + mp;
  const text = `Chance: skill ${formatNumber(skill)} − difficulty ${formatNumber(difficulty)}${mp ? ` + ${formatNumber(mp)} MP` : ''}`;
  const { odds, working } = chanceOdds(chance);
  return { chance, odds, working: [{ text, value: `${formatNumber(chance)}%`, rule: RULE }, ...working] };
}

/** The total MP needed to reach the `wanted` percentage chance. Throws if `wanted` is over 95. */
export function searchMpNeeded({
  skill,
  difficulty,
  wanted,
}: {
  skill: number;
  difficulty: number;
  wanted: number;
}): Worked & { mp: number } {
  if (wanted > GREATEST_CHANCE) throw new RangeError(`No search succeeds more than ${GREATEST_CHANCE}% of the time`);
  const mp = wanted <= LEAST_CHANCE ? 0 : Math.max(0, wanted - skill + difficulty);
  const sum = mp ? `${wanted} − ${formatNumber(skill)} + ${formatNumber(difficulty)}` : 'already reached';
  return { mp, working: [{ text: `MP for ${wanted}%: ${sum}`, value: `${formatNumber(mp)} MP`, rule: RULE }] };
}

/** The average attempts and hours until the first success, when every attempt has the same odds. */
export function expectedSearch({ odds }: { odds: number }): Worked & { attempts: number; hours: number } {
  const hours = MEAN_HOURS / odds;
  const text = `Average time to a success: ${MEAN_HOURS} hours an attempt ÷ ${formatOdds(odds)}`;
  return { attempts: 1 / odds, hours, working: [{ text, value: `${formatNumber(hours)} hours`, rule: RULE }] };
}

/** The result used in place of a roll when affinity reduces the multiplier to 0. */
export const FOUND_AT_ONCE: Worked & { odds: number; grade: Grade; hours: number } = {
  odds: 1,
  grade: 'success',
  hours: 0,
  working: [{ text: 'At ×0 the spirit is found at once, with no roll', value: '100%', rule: 'shaman/spirit-affinity' }],
};
