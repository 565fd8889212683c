import type { OptionOf } from '../rules/switch';
import type { EXTRA_SP } from './switches';

export const IP_PER_SP = 5;
/** An input limit, far beyond what any druid can spend. It is not a game rule. */
export const MOST_SP = 10_000;

/** In the old table, the price of each further plus rises by 1 SP after every this many pluses. */
const OLD_PLUSES_PER_PRICE = 5;

/** Which table prices extra SP: the `extra-sp` ruling. */
export type ExtraSpTable = OptionOf<typeof EXTRA_SP>;

/** The standard SP, IP and casting time for a spell of this level. */
export function baseCost(level: number): { sp: number; ip: number; seconds: number } {
  const sp = level + 1;
  return { sp, ip: IP_PER_SP * sp, seconds: level + 1 };
}

/** The SP that take effect. Each one must be backed by a full 5 IP. */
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
