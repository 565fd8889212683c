import { formatCount, formatNumber } from '../text/format';
import type { OptionOf } from '../rules/switch';
import type { Impossible, Step, Worked } from '../rules/working';
import { successDistribution } from './pool';
import type { RESEARCH } from './switches';

const rule = 'summoning/second-circle-demons';

const SAFE_RITUAL_FACTOR = 2;
/** A flawed ritual lowers the summoner's Willpower and Essence by this much against the demon. */
const FLAWED_RITUAL_PENALTY = 3;

export interface Research {
  /** The demon's Essence, which is also the difficulty of each week's roll. */
  essence: number;
  ruling?: OptionOf<typeof RESEARCH>;
}

/** The successes needed to decipher a Second Circle demon's ritual. A `safe` one avoids some of the usual risks. */
export function researchNeeded({
  essence,
  safe = false,
}: {
  essence: number;
  safe?: boolean;
}): { needed: number } & Worked {
  const needed = essence ** 2 * (safe ? SAFE_RITUAL_FACTOR : 1);
  const text = `Successes needed: Essence ${essence} × ${essence}${safe ? ` × ${SAFE_RITUAL_FACTOR} for a safer ritual` : ''}`;
  const flawed = `Most such rituals are trapped. Without great care or luck, wards work at half strength, and Willpower and Essence count ${FLAWED_RITUAL_PENALTY} lower against the demon.`;
  return { needed, working: [{ text, value: String(needed), rule }], warnings: safe ? [] : [{ text: flawed, rule }] };
}

/** The summoner's own traits. Either may be unknown. */
export interface Resistance {
  willpower?: number;
  essence?: number;
}

/** What the summoner's traits count as against a demon called by a flawed ritual. The floor is `flawed-minimum`. */
export function flawedRitual({ willpower, essence }: Resistance): Resistance & Worked {
  const working: Step[] = [];
  const lowered = (trait: string, dots?: number) => {
    if (dots === undefined) return undefined;
    const left = Math.max(0, dots - FLAWED_RITUAL_PENALTY);
    const floor = dots < FLAWED_RITUAL_PENALTY ? ', at least 0' : '';
    const text = `Your ${trait} against the demon: ${dots} − ${FLAWED_RITUAL_PENALTY}${floor}`;
    working.push({ text, value: String(left), rule });
    return left;
  };
  return { willpower: lowered('Willpower', willpower), essence: lowered('Essence', essence), working };
}

/** For example "half wards, Willpower as 2, Essence as 0". */
export function describeFlaws(summoner: Resistance): string {
  const { willpower, essence } = flawedRitual(summoner);
  const counts = (dots?: number) => (dots === undefined ? `${FLAWED_RITUAL_PENALTY} lower` : `as ${dots}`);
  return `half wards, Willpower ${counts(willpower)}, Essence ${counts(essence)}`;
}

function gain({ essence, ruling }: Research, successes: number): number {
  if (successes < essence) return 0;
  return ruling === 'threshold' ? successes - essence + 1 : successes;
}

/** What one week's roll adds to the `progress` made before it. */
export function researchWeek({
  successes,
  progress = 0,
  ...research
}: Research & { successes: number; progress?: number }): {
  gained: number;
  total: number;
} & Worked {
  const gained = gain(research, successes);
  const total = progress + gained;
  const added = research.ruling === 'threshold' ? `${successes} − ${research.essence} + 1` : 'all its successes';
  return {
    gained,
    total,
    working: [
      { text: gained ? `The week adds ${added}` : 'A failed week adds nothing', value: String(gained), rule },
      { text: `Gathered: ${progress} + ${gained}`, value: String(total), rule },
    ],
  };
}

/** The average number of weekly rolls to get from `progress` to `needed` successes. Botches are ignored. */
export function researchWeeks({
  pool,
  needed,
  progress = 0,
  ...research
}: Research & { pool: number; needed: number; progress?: number }): ({ weeks: number } & Worked) | Impossible {
  const left = Math.max(0, needed - progress);
  const spread = successDistribution(pool);
  if (left > 0 && spread.max < research.essence) {
    const most = `With ${formatCount(pool, 'die', 'dice')} the most is ${spread.max} successes`;
    return { impossible: `This research can never finish. ${most}, and a week needs ${research.essence} to count.` };
  }

  const gains = spread.map((successes) => gain(research, successes));
  const progressOdds = gains.atLeast(1);
  const steps = gains
    .outcomes()
    .filter((size) => size > 0)
    .map((size) => ({ size, odds: gains.between(size) }));
  // weeksFor[n] is the expected number of weeks with n successes to go: this week plus the weeks for the remainder.
  // A week that adds nothing leaves n unchanged, so the sum is divided by the odds of making progress.
  const weeksFor = [0];
  for (let toGo = 1; toGo <= left; toGo++) {
    let later = 0;
    for (const { size, odds } of steps) {
      if (size >= toGo) break;
      later += odds * (weeksFor[toGo - size] ?? 0);
    }
    weeksFor.push((1 + later) / progressOdds);
  }
  const weeks = weeksFor[left] ?? 0;
  return {
    weeks,
    working: [
      { text: 'Successes that a week adds, on average', value: formatNumber(gains.mean()), rule },
      { text: `Average weeks to gather ${left}, ignoring botches`, value: formatNumber(weeks, 1), rule },
    ],
  };
}
