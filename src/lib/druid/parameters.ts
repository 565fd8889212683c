import { formatNumber } from '../text/format';
import type { Worked } from '../rules/working';
import { type Exact, exact, formatExact, roundUp, triangular } from './exact';

/** The two cost formulas. The first step of a Radius costs a minus; that of a Protection Period is free. */
export const PARAMETER_FORMULAS = { 'first-paid': 'n(n + 1) ÷ 2', 'first-free': 'n(n − 1) ÷ 2' } as const;

export interface Parameter {
  /** The radius, range or time wanted, above 0. */
  amount: Exact;
  /** What one step of the parameter gives, in the same unit: 10 for "10r ft". */
  step: Exact;
  formula?: keyof typeof PARAMETER_FORMULAS;
}

/** The minus (0 or negative) for varying one parameter. Part of a step counts as a whole one. */
export function parameterMinus({
  amount,
  step,
  formula = 'first-paid',
}: Parameter): Worked & { steps: number; minus: number } {
  const rule = 'druid/spell-parameters';
  const steps = roundUp(exact(amount).div(exact(step)));
  const paid = formula === 'first-paid' ? steps : steps - 1;
  const minus = triangular(paid).neg().valueOf();
  const otherFactor = formula === 'first-paid' ? steps + 1 : steps - 1;
  return {
    steps,
    minus,
    working: [
      { text: `Steps: ${formatExact(amount)} ÷ ${formatExact(step)}, rounded up`, value: formatNumber(steps), rule },
      { text: `Their minus: ${steps} × ${otherFactor} ÷ 2`, value: formatNumber(minus), rule },
    ],
  };
}
