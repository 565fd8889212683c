import { formatNumber } from '../../text/format';
import { tidy } from '../../text/typing';
import { declareInput, type Input, type InputBasics } from '../input';

export interface Limits {
  min: number;
  max: number;
}

export const describeLimits = ({ min, max }: Limits) => `from ${formatNumber(min)} to ${formatNumber(max)}`;

/** Reads `+2`, `− 3`, `1,200` and `4.0`. Not `1.000`, which is one to some readers and a thousand to others. */
export function readWhole(typed: string, { min, max }: Limits): number | undefined {
  const [, sign, digits] = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,]0{0,2})?$/.exec(tidy(typed)) ?? [];
  const value = Number(`${sign}${digits?.replace(/\D/g, '')}`) + 0;
  return value >= min && value <= max ? value : undefined;
}

/** A whole number. With `percent`, a trailing % sign is accepted. */
export function whole({ min, max, percent, ...basics }: InputBasics & Limits & { percent?: boolean }): Input<number> {
  return declareInput(basics, { kind: 'whole', min, max }, `a whole number ${describeLimits({ min, max })}`, (text) =>
    readWhole(percent ? tidy(text).replace(/%$/, '') : text, { min, max }),
  );
}
