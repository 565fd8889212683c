import { formatNumber } from '../text/format';
import type { Worked } from '../rules/working';
import { type Exact, exact, formatExact, roundDown } from './exact';
import { usualSuccessThrow } from './levels';
import { parameterMinus } from './parameters';

/** What learning a Counterspell with a Protection Period adds to its Success Throw. */
const EXTENDABLE_COST = 1;
/** The effect is counted from this far below the Success Throw, so that a bare success subtracts 1. */
const HEAD_START = 2;
const THROW_PER_POINT = 2;

const rule = 'druid/counterspells';

export interface Counterspell {
  level: number;
  /** Learnt with the Protection Period parameter. */
  extendable?: boolean;
}

export function counterspellTarget({ level, extendable }: Counterspell): Worked & { target: number } {
  const usual = usualSuccessThrow(level);
  const target = usual + (extendable ? EXTENDABLE_COST : 0);
  const text = `Success Throw at level ${level}${extendable ? `: ${usual} + ${EXTENDABLE_COST} for the Period` : ''}`;
  return { target, working: [{ text, value: formatNumber(target), rule }] };
}

/** The Subtraction Effect of a Counterspell's final Throw. By ruling it is never below 0. */
export function counterspellEffect(spell: Counterspell & { throw: Exact }): Worked & { subtracts: number } {
  const needed = counterspellTarget(spell);
  const { subtracts, working } = subtractionEffect({ throw: spell.throw, target: needed.target });
  return { subtracts, working: [...needed.working, ...working] };
}

/** As `counterspellEffect`, for a Success Throw that is already known. */
export function subtractionEffect(cast: { throw: Exact; target: number }): Worked & { subtracts: number } {
  const { throw: thrown, target } = cast;
  const effect = roundDown(
    exact(thrown)
      .sub(target - HEAD_START)
      .div(THROW_PER_POINT),
  );
  const subtracts = Math.max(0, effect);
  const arithmetic = `(${formatExact(thrown)} − (${target} − ${HEAD_START})) ÷ ${THROW_PER_POINT}`;
  const text = `Subtracts: ${arithmetic}, ${effect < 0 ? 'never below 0' : 'rounded down'}`;
  return { subtracts, working: [{ text, value: formatNumber(subtracts), rule }] };
}

/** The minus (0 or negative) on the Throw for protection that lasts this many seconds. */
export function protectionMinus(seconds: Exact): Worked & { minus: number } {
  const { steps, minus } = parameterMinus({ amount: seconds, step: 1, formula: 'first-free' });
  const text = `Protection Period of ${steps} s: ${steps} × ${steps - 1} ÷ 2`;
  return { minus, working: [{ text, value: formatNumber(minus), rule }] };
}

export function protectedThrow({ throw: thrown, minus }: { throw: Exact; minus: number }): Worked & { throw: Exact } {
  const left = exact(thrown).add(minus);
  const text = `Throw: ${formatExact(thrown)} − ${formatNumber(-minus)} for the Period`;
  return { throw: left, working: [{ text, value: formatExact(left), rule }] };
}
