import { SWITCHES, type SwitchName } from '../switches';
import type { Result } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import type { Values } from './input';

interface Reading {
  value: string;
  label: string;
}

/** A switch that matters to the inputs as they stand. */
export interface Divergence {
  name: SwitchName;
  inUse: Reading;
  other: Reading;
  /** The ruling in use is not the site's default. */
  flipped: boolean;
  /** The other reading is the one that the reader has saved. */
  overruled: boolean;
  /** The results that would differ, as the other reading gives them. */
  results: Result[];
}

/** Finds the switches whose other setting would change a result, by working the answer out that way too. */
export function divergences(
  calculator: Calculator,
  values: Values,
  outcome: Outcome,
  saved: Values = {},
): Divergence[] {
  return Object.values(calculator.inputs).flatMap(({ ruling: name, default: fallback }) => {
    if (!name) return [];
    const readings = Object.entries(SWITCHES[name].options).map(([value, label]) => ({ value, label }));
    const inUse = readings.find(({ value }) => value === outcome.fields[name]?.value);
    const other = readings.find((reading) => reading !== inUse);
    if (!inUse || !other) return [];
    const results = evaluate(calculator, { ...values, [name]: other.value }).results.filter(
      (result) => result.text && result.text !== outcome.results.find((mine) => mine.name === result.name)?.text,
    );
    const [flipped, overruled] = [inUse.value !== fallback, saved[name] === other.value];
    return results.length > 0 ? [{ name, inUse, other, flipped, overruled, results }] : [];
  });
}
