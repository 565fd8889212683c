import type { OptionOf } from '../rules/switch';
import type { EXTRA_SP } from './switches';

export const IP_PER_SP = 5;
/** Not a rule: a limit far beyond what any druid can spend. */
export const MOST_SP = 10_000;

/** In the old table, the price of a plus goes up by 1 SP after this many. */
const OLD_PLUSES_PER_PRICE = 5;

/** Which table prices extra SP: the `extra-sp` ruling. */
export type ExtraSpTable = OptionOf<typeof EXTRA_SP>;

/** What a spell of this level takes, with nothing added or skimped. */
export function baseCost(level: number): { sp: number; ip: number; seconds: number } {
  const sp = level + 1;
  return { sp, ip: IP_PER_SP * sp, seconds: level + 1 };
}

/** The SP that count: each needs a whole 5 IP behind it. */
export function effectiveSp({ sp, ip }: { sp: number; ip: number }): number {
  return Math.min(sp, Math.floor(ip / IP_PER_SP));
}

/** The SP over the base cost that buy this plus. */
export function extraSpCost(plus: number, table: ExtraSpTable = 'current'): number {
  if (plus <= 0) return 0;
  if (table === 'current') return ((plus + 1) * (plus + 2)) / 2;
  const fullRuns = Math.floor(plus / OLD_PLUSES_PER_PRICE);
  return (OLD_PLUSES_PER_PRICE * fullRuns * (fullRuns + 1)) / 2 + (plus % OLD_PLUSES_PER_PRICE) * (fullRuns + 1);
}

/** The plus that these SP over the base cost buy. */
export function extraSpPlus(extra: number, table: ExtraSpTable = 'current'): number {
  if (!Number.isFinite(extra)) throw new RangeError(`Extra SP must be a finite number, not ${extra}`);
  let plus = 0;
  while (extraSpCost(plus + 1, table) <= extra) plus++;
  return plus;
}
