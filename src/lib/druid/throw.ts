import type Fraction from 'fraction.js';
import { formatNumber, formatOdds } from '../text/format';
import type { Impossible, Step, Warning, Worked } from '../rules/working';
import { type Exact, exact, formatExact, formatRatio, lesser, roundUp } from './exact';
import { usualSuccessThrow } from './levels';
import { baseCost, extraSpCost, IP_PER_SP, MOST_SP } from './spell-cost';
import { type Minuses, type Pluses, type Ratios, throwMinus, throwPlus, throwRatio } from './throw-modifiers';
import { SPELL_DICE } from './spell-dice';

const FACES = Array.from({ length: SPELL_DICE.sides }, (_, index) => index + 1);
/** The totals of all 216 rolls. Counting them here keeps the general odds code out of the largest calculator bundle. */
const TOTALS = FACES.flatMap((first) => FACES.flatMap((second) => FACES.map((third) => first + second + third)));
const SPELL_ROLLS = [...new Set(TOTALS)];

/** The odds on plain 3d6. The rules say to roll on after a 3 or an 18, but do not say how. */
export const SPELL_ROLL = {
  min: Math.min(...TOTALS),
  max: Math.max(...TOTALS),
  between: (low: number, high = Infinity) =>
    TOTALS.filter((total) => low <= total && total <= high).length / TOTALS.length,
};

const rule = 'druid/throw';

/** The terms that turn a roll (R) into a Throw (T). */
export interface ThrowTerms {
  plus: Exact;
  ratio: Exact;
  /** 0 or negative. */
  minus: Exact;
  /** The Maximum Throw of the summoned spirit, if there is one. */
  cap?: number;
}

const uncapped = ({ plus, ratio, minus }: ThrowTerms, roll: number) =>
  exact(plus).add(roll).mul(exact(ratio)).add(exact(minus));

function throwOf(terms: ThrowTerms, roll: number): Fraction {
  const full = uncapped(terms, roll);
  return lesser(full, terms.cap ?? full);
}

const formatSignedTerm = (term: Exact) => ` ${exact(term).lt(0) ? '−' : '+'} ${formatExact(exact(term).abs())}`;

function formula({ plus, ratio, minus }: ThrowTerms, roll: string): string {
  const sum = roll + formatSignedTerm(plus);
  const scaled = exact(ratio).equals(1) ? sum : `(${sum}) × ${formatRatio(ratio)}`;
  return exact(minus).equals(0) ? scaled : scaled + formatSignedTerm(minus);
}

/** T = (R + pluses) × ratios − minuses, capped at the spirit's Maximum Throw. It is not rounded. */
export function spellThrow({ roll, ...terms }: ThrowTerms & { roll: number }): Worked & { throw: Fraction } {
  const [full, capped] = [uncapped(terms, roll), throwOf(terms, roll)];
  const working: Step[] = [{ text: `Throw: ${formula(terms, formatNumber(roll))}`, value: formatExact(full), rule }];
  if (capped.lt(full)) {
    working.push({
      text: 'Held to the spirit’s Maximum Throw',
      value: formatExact(capped),
      rule: 'druid/spirit-levels',
    });
  }
  const warnings: Warning[] = [];
  if (roll === SPELL_ROLL.min || roll === SPELL_ROLL.max) {
    const way = roll === SPELL_ROLL.min ? 'down' : 'up';
    const text = `A rolled ${roll} rolls ${way}, by a procedure that these rules do not give. Type the R that you end on.`;
    warnings.push({ text, rule });
  }
  return { throw: capped, working, warnings };
}

export const meetsTarget = (thrown: Exact, target: number) => exact(thrown).gte(target);

export interface ThrowOdds extends Worked {
  /** From 0 to 1, on plain 3d6. */
  odds: number;
  /** The lowest roll on 3d6 that succeeds, if any does. */
  lowestRoll?: number;
}

export function throwOdds({ target, ...terms }: ThrowTerms & { target: number }): ThrowOdds {
  const lowestRoll = SPELL_ROLLS.find((roll) => meetsTarget(throwOf(terms, roll), target));
  const odds = lowestRoll === undefined ? 0 : SPELL_ROLL.between(lowestRoll);
  const when = lowestRoll === undefined ? 'on no roll of 3d6' : `when R is ${lowestRoll} or more`;
  const text = `${formula(terms, 'R')} reaches ${formatNumber(target)} ${when}`;
  if (terms.cap !== undefined && terms.cap < target) {
    const warning = `This spirit can produce a Throw of ${terms.cap} at most, short of the ${target} needed.`;
    return { odds, working: [], warnings: [{ text: warning, rule: 'druid/spirit-levels' }] };
  }
  return { odds, lowestRoll, working: [{ text, value: formatOdds(odds), rule }] };
}

/** One casting of a spell. All but `drl` and `level` may be left out. */
export interface Cast extends Pluses, Ratios, Minuses, Pick<ThrowTerms, 'cap'> {
  /** The spell's Success Throw. Defaults to the usual one for its level. */
  target?: number;
}

export function throwTermsOf(cast: Cast) {
  const [{ plus }, { ratio }, { minus }] = [throwPlus(cast), throwRatio(cast), throwMinus(cast)];
  return { plus, ratio, minus, cap: cast.cap, target: cast.target ?? usualSuccessThrow(cast.level) };
}

/** The fewest extra SP that give at least `chance` (above 0, up to 1). The cast's own SP and IP are ignored. */
export function cheapestExtraSp({
  chance,
  ...cast
}: Cast & { chance: number }): { extra: number; sp: number; ip: number; odds: number } | Impossible {
  const terms = throwTermsOf({ ...cast, sp: undefined, ip: undefined });
  const { plus, ratio, minus, cap, target } = terms;
  if (cap !== undefined && cap < target)
    return { impossible: 'No extra SP can lift a Throw past the spirit’s maximum.' };
  if (ratio.equals(0)) return { impossible: 'No extra SP can make up for a ratio of 0.' };

  const roll = SPELL_ROLLS.findLast((lowest) => SPELL_ROLL.between(lowest) >= chance) ?? SPELL_ROLL.min;
  const bought = Math.max(0, roundUp(exact(target).sub(minus).div(ratio).sub(plus).sub(roll)));
  const extra = extraSpCost(bought, cast.extraSpTable);
  const sp = baseCost(cast.level).sp + extra;
  if (sp > MOST_SP) return { impossible: `That chance would take over ${formatNumber(MOST_SP)} SP.` };
  return { extra, sp, ip: sp * IP_PER_SP, odds: throwOdds({ ...terms, plus: plus.add(bought) }).odds };
}
