import { present } from '../calculator/answer';
import type { Input } from '../calculator/input';
import { formatCount, formatList, formatNumber, formatSigned } from '../text/format';
import { AMOUNT_TEXT, numberOf } from '../journal/amounts';
import type { Effect } from '../journal/effects';
import { HOURS_A_DAY } from '../journal/state';
import type { PlaySystem } from './system';

/** "1 day and 3 hours". */
export function formatDuration(hours: number): string {
  const [days, rest] = [Math.floor(hours / HOURS_A_DAY), hours % HOURS_A_DAY];
  return formatList(present([days > 0 && formatCount(days, 'day'), rest > 0 && formatCount(rest, 'hour')]), 'and');
}

/** The changes to counters and the time taken, a phrase each: "−4 SP", "3 hours". */
export function describeEffects(counters: PlaySystem['counters'], effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'wait') return effect.hours > 0 ? formatDuration(effect.hours) : [];
    if (effect.do !== 'adjust') return [];
    return Object.entries(effect.values).flatMap(([name, amount]) => {
      const counter = counters[name];
      const change = counter?.fractions === 'hidden' ? Math.trunc(numberOf(amount)) : numberOf(amount);
      return counter && change !== 0 ? `${formatSigned(change)} ${counter.unit}` : [];
    });
  });
}

/** Formats a stored trait or field as its input control would display it. */
export function formatValue({ control }: Input, value: unknown): string {
  if (value === undefined || value === null) return 'blank';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const option = 'options' in control ? control.options?.find((each) => each.value === value) : undefined;
  const isNumber = typeof value === 'number' || (AMOUNT_TEXT.test(String(value)) && !('wide' in control));
  return option?.label ?? (isNumber ? formatNumber(numberOf(value), 4) : String(value));
}
