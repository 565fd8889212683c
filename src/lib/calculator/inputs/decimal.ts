import Fraction from 'fraction.js';
import { formatNumber } from '../../text/format';
import { termsOfSum, tidy } from '../../text/typing';
import { declareInput, type Input, type InputBasics } from '../input';
import { describeLimits, type Limits } from './whole';

const LONGEST = 24;

function readFraction(typed: string): Fraction | undefined {
  const [, sign, text = ''] = /^([+-]?) ?(.*)$/.exec(tidy(typed).replace(/ ?\/ ?/, '/')) ?? [];
  if (text.length > LONGEST) return undefined;
  const signed = (size: Fraction) => (sign === '-' ? size.neg() : size);

  const [, units = '0', top, bottom] = /^(?:(\d+) )?(\d+)\/(0*[1-9]\d*)$/.exec(text) ?? [];
  if (top && bottom) return signed(new Fraction(BigInt(top), BigInt(bottom)).add(BigInt(units)));

  const [, before = '', after = ''] = /^(\d*)(?:[.,](\d*))?$/.exec(text) ?? [];
  return before || after ? signed(new Fraction(BigInt(before + after), 10n ** BigInt(after.length))) : undefined;
}

/** A sum takes no fractions, because `1-1/2` is also a way to write 1½, and no thousands, whose comma is ambiguous. */
function readSum(typed: string): Fraction | undefined {
  const terms = termsOfSum(typed);
  if (terms.length > 1 && /\/|,\d{3}/.test(tidy(typed))) return undefined;
  return terms.map(readFraction).reduce((sum, term) => sum && term && sum.add(term));
}

interface DecimalOptions extends InputBasics, Limits {
  /** `min` itself is not allowed. */
  above?: boolean;
  /** People type fractions here, so the keyboard needs a slash. */
  fractions?: boolean;
}

/** An exact number: `4.625`, `4,625`, `1/4`, `1½`. A comma is always a decimal point, so keep `max` under 1,000. */
export function decimal({ min, max, above, fractions, ...basics }: DecimalOptions): Input<Fraction> {
  const limits = above ? `above ${formatNumber(min)}, up to ${formatNumber(max)}` : describeLimits({ min, max });
  const keyboard = fractions || min < 0 ? 'text' : 'decimal';
  return declareInput(
    basics,
    { kind: 'text', keyboard },
    `a number${fractions ? ' or fraction' : ''} ${limits}`,
    (text) => {
      // Where hundreds are usual, "1,000" means a thousand, which is over the limit. It must not parse as 1.
      const value = max >= 100 && /[1-9]\d*,000$/.test(tidy(text)) ? undefined : readSum(text);
      return value && (above ? value.gt(min) : value.gte(min)) && value.lte(max) ? value : undefined;
    },
  );
}

/** A decimal that can exceed 1,000. It rejects a comma before three digits as ambiguous. */
export function measure(basics: InputBasics & Partial<DecimalOptions>): Input<Fraction> {
  const input = decimal({ min: 0, max: 100_000, ...basics });
  const parse: typeof input.parse = (text) => {
    const [, before, after] = /^[+-]? ?([1-9]\d{0,2}),(\d{3})$/.exec(tidy(text)) ?? [];
    if (!before) return input.parse(text);
    return { error: `That comma could mean two things. Type ${before}${after} or ${before}.${after}.` };
  };
  return { ...input, parse };
}

/** A share of the whole, 1 when left out: `2/3`, `0.5`, `50%`. */
export function ratio(basics: InputBasics): Input<Fraction> {
  const allowed = 'a ratio from 0 to 1, such as 2/3 or 0.5';
  return declareInput({ default: '1', ...basics }, { kind: 'text', keyboard: 'text' }, allowed, (typed) => {
    const text = tidy(typed);
    const value = text.endsWith('%') ? readFraction(text.slice(0, -1))?.div(100) : readFraction(text);
    return value?.gte(0) && value.lte(1) ? value : undefined;
  });
}
