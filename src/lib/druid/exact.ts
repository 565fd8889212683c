import Fraction from 'fraction.js';
import { formatNumber } from '../text/format';

/** A number that may be fractional. Throws use exact arithmetic, so that 2/3 of 18 meets a target of 12. */
export type Exact = number | Fraction;

/** Converts a number to the simplest fraction within 1e-12 of it, so `2 / 3` becomes exactly two thirds. */
export function exact(value: Exact): Fraction {
  if (typeof value !== 'number') return value;
  return Number.isSafeInteger(value) ? new Fraction(value) : new Fraction(value.toFixed(15)).simplify(1e-12);
}

export const lesser = (a: Exact, b: Exact) => exact(exact(a).lte(exact(b)) ? a : b);
export const greater = (a: Exact, b: Exact) => exact(exact(a).gte(exact(b)) ? a : b);

export const roundDown = (value: Fraction) => value.floor().valueOf();
export const roundUp = (value: Fraction) => value.ceil().valueOf();

/** n(n + 1) / 2, the formula behind most Druid costs. */
export const triangular = (n: Exact) => exact(n).add(1).mul(exact(n)).div(2);

/** Formats to four decimal places, the precision of a DrL. */
export const formatExact = (value: Exact) => formatNumber(value.valueOf(), 4);

/** Past this denominator a decimal is easier to read. */
const LARGEST_DENOMINATOR = 1000;

export function formatRatio(value: Exact): string {
  const ratio = exact(value);
  return ratio.d <= LARGEST_DENOMINATOR ? ratio.toFraction() : formatExact(ratio);
}

export const formatSeconds = (seconds: Exact) =>
  `${exact(seconds).lt(1) ? formatRatio(seconds) : formatExact(seconds)} s`;
