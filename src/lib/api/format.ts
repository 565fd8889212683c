// The package's formatters. The site's own never throw, so that one bad value in a journal cannot keep a sheet shut.
import { checkWhole } from '../rules/arguments';
import * as format from '../text/format';

function checkIsNumber(name: string, value: number): void {
  if (Number.isNaN(Number(value))) throw new RangeError(`${name} must be a number.`);
}

/** Rounds to at most `decimals` places, with a true minus sign and commas between thousands. */
export function formatNumber(value: number, decimals = 2): string {
  checkIsNumber('value', value);
  checkWhole('decimals', decimals, -15, 15);
  return format.formatNumber(value, decimals);
}

/** A probability from 0 to 1, as a percentage to one decimal. */
export function formatOdds(probability: number): string {
  checkIsNumber('probability', probability);
  return format.formatOdds(probability);
}
