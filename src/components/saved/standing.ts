import type { Calculator } from '../../lib/calculator/calculator';
import type { Input, Values } from '../../lib/calculator/input';
import { fromQuery, toQuery } from '../../lib/calculator/link';

/** A calculator as it stands, on any page. */
export interface Standing {
  name: string;
  calculator: Calculator;
  values: Values;
}

/** The values that its link would hold, so that they reopen the same result whatever is saved by then. */
export function linkValues({ calculator, values }: Standing): Values {
  return fromQuery(calculator, toQuery(calculator, values)).values;
}

export const isRoll = ({ control }: Input) => control.kind === 'faces' || control.kind === 'total';
