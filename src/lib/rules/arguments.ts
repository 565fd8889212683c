// Checks for the functions that the package exports. Each throws a RangeError that names the argument.
import { formatList, formatNumber } from '../text/format';

const LARGEST = 1e15;

/** Checks each number, and each number in a list, under its own name. */
export function checkNumbers(given: Readonly<Record<string, number | readonly number[]>>): void {
  for (const [name, value] of Object.entries(given)) {
    const isInRange = (each: number) => Math.abs(each) <= LARGEST;
    if (!(Array.isArray(value) ? value.every(isInRange) : isInRange(value as number)))
      throw new RangeError(`${name} must be a number from −10¹⁵ to 10¹⁵.`);
  }
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw new RangeError(`${name} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`);
}

/** Limits the size of a calculation. Each limit is roughly where an answer starts to take seconds. */
export function checkSize(name: string, size: number, most: number): void {
  if (!(size <= most)) throw new RangeError(`${name} must be ${formatNumber(most)} at most.`);
}

export function checkOneOf(name: string, value: string, options: object): void {
  if (!Object.hasOwn(options, value))
    throw new RangeError(`${name} must be one of ${formatList(Object.keys(options), 'or')}.`);
}
