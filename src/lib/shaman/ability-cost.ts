import { formatCount } from '../text/format';
import type { OptionOf } from '../rules/switch';
import type { Step, Worked } from '../rules/working';
import type { AFTER_TABOO } from './switches';

/** Stat points that one point of INT pays for. */
export const INT_WORTH = 3;
const FIRST_PRICE = 1;

export type AbilityStep = 'level' | 'taboo';

export interface AbilityCost extends Worked {
  /** What each level cost, in order. */
  costs: number[];
  /** Stat points given up in all. */
  spent: number;
  /** Stat points that the next level costs. */
  next: number;
  /** Free levels not yet taken. */
  free: number;
}

const points = (count: number) => formatCount(count, 'point');

/**
 * All abilities share one rising price: the very first level is free, then 1, 2, 3… stat points. A taboo resets the
 * price to 1 and, unless the ruling `after-taboo` is `one-point`, banks a free level.
 */
export function abilityCost({
  steps,
  afterTaboo = 'free',
}: {
  steps: readonly AbilityStep[];
  /** One ruling for all taboos, or a list with the ruling for each taboo in order. */
  afterTaboo?: OptionOf<typeof AFTER_TABOO> | readonly OptionOf<typeof AFTER_TABOO>[];
}): AbilityCost {
  const costs: number[] = [];
  let price = FIRST_PRICE;
  let free = 1;
  let taboos = 0;

  const takeTaboo = (): Step => {
    price = FIRST_PRICE;
    const banks = (typeof afterTaboo === 'string' ? afterTaboo : afterTaboo[taboos++]) === 'free';
    if (banks) free++;
    const banked = banks ? ', and a free level is banked' : '';
    return { text: `Taboo: the price goes back to ${FIRST_PRICE}${banked}`, rule: 'shaman/taboos' };
  };
  const takeLevel = (): Step => {
    const text = `Level ${costs.length + 1}`;
    if (free === 0) {
      costs.push(price);
      return { text, value: points(price++), rule: 'shaman/gaining-abilities' };
    }
    free--;
    costs.push(0);
    return costs.length === 1
      ? { text: `${text}, the very first`, value: 'free', rule: 'shaman/gaining-abilities' }
      : { text: `${text}, banked by a taboo`, value: 'free', rule: 'shaman/taboos' };
  };

  const working = steps.map((step) => (step === 'taboo' ? takeTaboo() : takeLevel()));
  const spent = costs.reduce((sum, cost) => sum + cost, 0);
  const paid = costs.filter((cost) => cost > 0);
  if (paid.length > 1) {
    working.push({ text: `Spent: ${paid.join(' + ')}`, value: points(spent), rule: 'shaman/gaining-abilities' });
  }
  return { costs, spent, next: free > 0 ? 0 : price, free, working };
}

/** Every exact way to pay, in points of INT and points of any other stats, least INT first. */
export function waysToPay(cost: number): { int: number; others: number }[] {
  return Array.from({ length: Math.floor(cost / INT_WORTH) + 1 }, (_, int) => ({
    int,
    others: cost - int * INT_WORTH,
  }));
}
