import { formatCount, formatOdds } from '../text/format';
import type { Worked } from '../rules/working';
import { poolOdds } from './pool';

const rule = 'summoning/beckoning-spirits';

const VIRTUE_DIFFICULTY = 1;

export interface BeckoningOdds extends Worked {
  /** The spirit appears. */
  odds: number;
  /** The prayer falls short of the spirit's Essence. */
  prayerFails: number;
  /** The prayer succeeds, but the spirit fails its Virtue roll and stays away. */
  virtueFails: number;
}

/** A spirit appears when the prayer meets its Essence and its own Virtue roll then succeeds. */
export function beckoningOdds({
  pool,
  essence,
  virtue,
}: {
  pool: number;
  essence: number;
  virtue: number;
}): BeckoningOdds {
  const prayer = poolOdds({ pool, difficulty: essence });
  const virtueOdds = poolOdds({ pool: virtue, difficulty: VIRTUE_DIFFICULTY }).odds;
  const odds = prayer.odds * virtueOdds;
  return {
    odds,
    prayerFails: prayer.spread.between(0, essence - 1),
    virtueFails: prayer.odds * (1 - virtueOdds),
    working: [
      {
        text: `The prayer: ${formatCount(pool, 'die', 'dice')} against Essence ${essence}`,
        value: formatOdds(prayer.odds),
        rule,
      },
      { text: `Its Virtue: a success on ${formatCount(virtue, 'die', 'dice')}`, value: formatOdds(virtueOdds), rule },
      { text: `Both: ${formatOdds(prayer.odds)} × ${formatOdds(virtueOdds)}`, value: formatOdds(odds), rule },
    ],
    warnings: prayer.warnings,
  };
}

/** Whether a spirit that has heard the prayer appears, from the successes of its Virtue roll. */
export function answerPrayer({ successes }: { successes: number }): { appears: boolean } & Worked {
  const appears = successes >= VIRTUE_DIFFICULTY;
  const text = `Its Virtue roll: ${formatCount(successes, 'success', 'successes')}, of ${VIRTUE_DIFFICULTY} needed`;
  return { appears, working: [{ text, value: appears ? 'it appears' : 'it stays away', rule }] };
}
