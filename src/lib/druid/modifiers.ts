import type Fraction from 'fraction.js';
import { formatSigned } from '../text/format';
import type { RuleId, Step } from '../rules/working';
import { type Exact, exact, formatRatio } from './exact';

/** One plus, minus or ratio on a Throw, with the reason for it. */
export interface Modifier {
  amount: Fraction;
  text: string;
  rule: RuleId;
}

export const modifier = (amount: Exact, text: string, rule: RuleId): Modifier => ({
  amount: exact(amount),
  text,
  rule,
});

export const signedStep = ({ amount, text, rule }: Modifier): Step => ({
  text,
  value: formatSigned(amount.valueOf(), 4),
  rule,
});

export const ratioStep = ({ amount, text, rule }: Modifier): Step => ({
  text,
  value: `× ${formatRatio(amount)}`,
  rule,
});
