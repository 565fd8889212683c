import { formatNumber } from '../../text/format';
import { termsOfSum, tidy } from '../../text/typing';
import { declareInput, type Input, type InputBasics } from '../input';

export interface Limits {
  min: number;
  max: number;
}

const ANY_SIZE = { min: -1e15, max: 1e15 };

export const describeLimits = ({ min, max }: Limits) => `from ${formatNumber(min)} to ${formatNumber(max)}`;

/** Reads `+2`, `− 3`, `1,200` and `4.0`. Not `1.000`, which is one to some readers and a thousand to others. */
export function readWhole(typed: string, { min, max }: Limits): number | undefined {
  const [, sign, digits] = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,]0{0,2})?$/.exec(tidy(typed)) ?? [];
  const value = Number(`${sign}${digits?.replace(/\D/g, '')}`) + 0;
  return value >= min && value <= max ? value : undefined;
}

/** Reads a whole number, or a sum of them such as `60+9`. With `percent`, each may end in a % sign. */
export function readWholeSum(typed: string, { min, max }: Limits, percent?: boolean): number | undefined {
  const terms = termsOfSum(typed).map((term) => readWhole(percent ? term.replace(/%$/, '') : term, ANY_SIZE) ?? NaN);
  const value = terms.reduce((sum, term) => sum + term);
  return value >= min && value <= max ? value : undefined;
}

export function whole({ min, max, percent, ...basics }: InputBasics & Limits & { percent?: boolean }): Input<number> {
  return declareInput(basics, { kind: 'whole', min, max }, `a whole number ${describeLimits({ min, max })}`, (text) =>
    readWholeSum(text, { min, max }, percent),
  );
}
