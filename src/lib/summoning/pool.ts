import type { Dice } from '../dice/dice';
import { Distribution, sumOf } from '../dice/distribution';
import { formatCount, formatOdds } from '../text/format';
import type { Worked } from '../rules/working';

const rule = 'summoning/dice-pools';

const SIDES = 10;
const SUCCESS_FROM = 7;
export const MAX_SUCCESSES_PER_DIE = 2;

const successesOn = (face: number) => (face === SIDES ? MAX_SUCCESSES_PER_DIE : Number(face >= SUCCESS_FROM));
const ONE_DIE = Distribution.die(SIDES).map(successesOn);

export const poolDice = (pool: number): Dice => ({ count: pool, sides: SIDES });

/** The exact odds of each number of successes. */
export function successDistribution(pool: number): Distribution {
  return sumOf([ONE_DIE, pool]);
}

/** The exact odds of one pool's successes minus another's. */
export function marginDistribution(pool: number, against: number): Distribution {
  return sumOf([ONE_DIE, pool], [ONE_DIE.map((successes) => -successes), against]);
}

/** The odds of no success and at least one 1: P(every die misses) − P(every die misses and none shows a 1). */
export function botchOdds({ pool }: { pool: number }): number {
  const misses = SUCCESS_FROM - 1;
  return (misses ** pool - (misses - 1) ** pool) / SIDES ** pool;
}

/** The odds of at least `difficulty` successes. */
export function poolOdds({ pool, difficulty }: { pool: number; difficulty: number }): {
  odds: number;
  spread: Distribution;
} & Worked {
  const spread = successDistribution(pool);
  const odds = spread.atLeast(difficulty);
  const dice = formatCount(pool, 'die', 'dice');
  const short = `With ${dice} the most is ${spread.max} successes, short of the ${difficulty} needed.`;
  return {
    odds,
    spread,
    working: [{ text: `Odds of ${difficulty} or more on ${dice}`, value: formatOdds(odds), rule }],
    warnings: spread.max < difficulty ? [{ text: short, rule }] : [],
  };
}

export interface PoolRoll {
  successes: number;
  /** Left out when only the count of successes is known. */
  botch?: boolean;
}

/** Counts the successes on a pool's faces. */
export function readPool({ faces }: { faces: readonly number[] }): Required<PoolRoll> & Worked {
  const countWorth = (worth: number) => faces.filter((face) => successesOn(face) === worth).length;
  const [singles, tens] = [countWorth(1), countWorth(MAX_SUCCESSES_PER_DIE)];
  const successes = singles + MAX_SUCCESSES_PER_DIE * tens;
  const botch = successes === 0 && faces.includes(1);
  const counted = `Successes: ${formatCount(singles, 'die', 'dice')} showing ${SUCCESS_FROM}–${SIDES - 1}, and ${formatCount(tens, 'ten')} worth ${MAX_SUCCESSES_PER_DIE}`;
  return {
    successes,
    botch,
    working: [{ text: botch ? 'No success, and a 1' : counted, value: botch ? 'botch' : String(successes), rule }],
  };
}

export interface Verdict extends Worked {
  result: 'success' | 'failure' | 'botch';
  /** Successes above the difficulty. */
  extra: number;
  /** Successes below it. */
  short: number;
}

/** Compares a rolled pool with its difficulty. */
export function judgeRoll({ successes, botch, difficulty }: PoolRoll & { difficulty: number }): Verdict {
  const extra = Math.max(0, successes - difficulty);
  const short = Math.max(0, difficulty - successes);
  const failure = botch ? 'botch' : 'failure';
  const text = `${formatCount(successes, 'success', 'successes')} against difficulty ${difficulty}`;
  return {
    result: short > 0 ? failure : 'success',
    extra,
    short,
    working: [{ text, value: short > 0 ? `${short} short` : `${extra} extra`, rule }],
  };
}
