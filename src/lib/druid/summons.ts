import { formatNumber } from '../text/format';
import type { Step, Worked } from '../rules/working';
import { type Exact, exact, formatExact, formatRatio, roundDown } from './exact';
import { modifier, ratioStep } from './modifiers';
import { effectiveSp, IP_PER_SP } from './spell-cost';

const rule = 'druid/summoning-a-spirit';

/** The full cost of summoning a Nature Spirit of this level. */
export function summonsCost(level: number): { sp: number; ip: number; seconds: number } {
  return { sp: level, ip: IP_PER_SP * level, seconds: level };
}

/** What the druid spent on a summons. An omitted cost defaults to the full amount. */
export interface Summons {
  level: number;
  sp?: number;
  ip?: number;
  seconds?: Exact;
  /** Seconds of Interspell Time still to run. */
  ist?: Exact;
}

/** The level of the spirit that comes, or 0 for none. By ruling, each shortfall applies the ratio used ÷ required. */
export function summonSpirit(summons: Summons): Worked & { summoned: number } {
  const cost = summonsCost(summons.level);
  const { level, sp = cost.sp, ip = cost.ip, seconds = cost.seconds, ist = 0 } = summons;
  const counted = effectiveSp({ sp, ip });
  const ratios = [
    modifier(exact(counted).div(cost.sp), `SP backed by ${IP_PER_SP} IP each: ${counted} of ${cost.sp}`, rule),
    modifier(exact(seconds).div(cost.seconds), `Incantation: ${formatExact(seconds)} of ${cost.seconds} s`, rule),
  ].filter(({ amount }) => amount.lt(1));

  const reached = ratios.reduce((product, { amount }) => product.mul(amount), exact(level)).sub(exact(ist));
  const summoned = Math.max(0, roundDown(reached));
  const arithmetic = [
    [level, ...ratios.map(({ amount }) => formatRatio(amount))].join(' × '),
    exact(ist).gt(0) ? ` − ${formatExact(ist)} s of IST` : '',
    reached.lt(0) ? ', never below 0' : reached.equals(summoned) ? '' : ', rounded down',
  ].join('');
  const working: Step[] = [
    { text: `Full cost at level ${level}: ${cost.sp} SP, ${cost.ip} IP and ${cost.seconds} s`, rule },
    ...ratios.map(ratioStep),
    { text: `Level summoned: ${arithmetic}`, value: formatNumber(summoned), rule },
  ];
  return { summoned, working };
}
