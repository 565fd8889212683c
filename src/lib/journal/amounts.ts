import Fraction from 'fraction.js';

/** An exact number as JSON holds it: a whole number, or a fraction such as "101/4". */
export type Amount = number | string;

export const AMOUNT_TEXT = /^-?\d{1,60}\/[1-9]\d{0,59}$/;

/**
 * A counter that halves every midnight doubles its denominator each time, which eventually makes sums slow. Above this
 * denominator a fraction is rounded to a multiple of 1/`GRAIN`, away from 0 so that it never becomes 0.
 */
const LARGEST_DENOMINATOR = 10n ** 24n;
const GRAIN = 10n ** 15n;

export function toAmount(value: Fraction | number): Amount {
  if (typeof value === 'number') {
    // A calculator's number is either a short decimal with floating-point error or a fraction such as 1/3.
    const decimal = value.toFixed(10);
    const isShort = Math.abs(Number(decimal) - value) < 1e-13 * Math.max(1, Math.abs(value));
    return toAmount(isShort ? new Fraction(decimal) : new Fraction(value.toFixed(15)).simplify(1e-12));
  }
  const { s, n, d } = value;
  if (d > LARGEST_DENOMINATOR) return toAmount(new Fraction((s * (n * GRAIN + d - 1n)) / d, GRAIN));
  return d === 1n ? Number(s * n) : value.toFraction();
}

/** Anything that is not an amount, such as a counter that was never set, counts as 0. */
export function fractionOf(value: unknown): Fraction {
  const isAmount = Number.isFinite(value) || (typeof value === 'string' && AMOUNT_TEXT.test(value));
  return new Fraction(isAmount ? (value as Amount) : 0);
}

export const numberOf = (value: unknown) => (typeof value === 'number' ? value : fractionOf(value).valueOf());

export function sum(value: unknown, change: Amount): Amount {
  if (Number.isInteger(value) && Number.isInteger(change)) return (value as number) + (change as number);
  return toAmount(fractionOf(value).add(fractionOf(change)));
}
