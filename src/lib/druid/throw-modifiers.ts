import type Fraction from 'fraction.js';
import { formatCount } from '../text/format';
import type { Warning, Worked } from '../rules/working';
import { needsActions, timeModifier } from './casting-time';
import { type Exact, exact, formatExact, formatSeconds, roundDown } from './exact';
import { mediumModifier } from './media';
import { type Modifier, modifier, ratioStep, signedStep } from './modifiers';
import { oldSpeechPlus } from './old-speech';
import { LL_PER_PENALTY, overlearnPenalty } from './overlearning';
import { baseCost, effectiveSp, extraSpCost, extraSpPlus, type ExtraSpTable, IP_PER_SP } from './spell-cost';

const PLUS_PER_DRL = 2;
const ONE_HANDED_RATIO = 2 / 3;

interface Spending {
  level: number;
  /** Defaults to the base cost. */
  sp?: number;
  /** Defaults to five for each SP. */
  ip?: number;
}

interface Timing {
  level: number;
  /** Must be above 0. Defaults to the base time. */
  seconds?: Exact;
}

export interface Pluses extends Spending {
  drl: Exact;
  /** Language Points in Old Speech. */
  fluency?: number;
  charPlus?: number;
  /** The medium's bonus before the DrL cap. */
  medium?: number;
  extraSpTable?: ExtraSpTable;
}

/** Each ratio is the amount used divided by the amount required, from 0 to 1. */
export interface Ratios extends Spending, Timing {
  oneHanded?: boolean;
  actions?: Exact;
  materials?: Exact;
  learnt?: Exact;
}

/** Each minus is given as a positive number. */
export interface Minuses extends Timing {
  charMinus?: number;
  /** LL over capacity. */
  overlearnt?: number;
  /** Seconds of Interspell Time still to run. */
  ist?: Exact;
  spBreaks?: number;
  fatigueBreaks?: number;
  /** The summed minus of the spell's varied parameters. */
  parameters?: number;
}

function resolveSpending({ level, sp = baseCost(level).sp, ip = sp * IP_PER_SP }: Spending) {
  return { sp, ip, base: baseCost(level).sp, counted: effectiveSp({ sp, ip }) };
}

const total = (modifiers: Modifier[]) => modifiers.reduce((sum, { amount }) => sum.add(amount), exact(0));
const isNonZero = ({ amount }: Modifier) => !amount.equals(0);

function spendingWarnings({ extraSpTable, ...spent }: Pluses): Warning[] {
  const { sp, ip, base, counted } = resolveSpending(spent);
  const plus = extraSpPlus(counted - base, extraSpTable);
  const wastedSp = counted - base - extraSpCost(plus, extraSpTable);
  const wastedIp = ip - counted * IP_PER_SP;
  return [
    counted < sp &&
      `Each SP needs a whole ${IP_PER_SP} IP, so ${formatExact(ip)} IP back only ${counted} of the ${sp} SP.`,
    counted === sp && wastedIp > 0 && `${formatExact(wastedIp)} IP went to waste: only ${IP_PER_SP} count for each SP.`,
    wastedSp > 0 &&
      `${wastedSp} SP bought nothing: +${plus + 1} takes ${base + extraSpCost(plus + 1, extraSpTable)} SP in all.`,
  ].flatMap((text) => (text ? [{ text, rule: 'druid/spell-cost' }] : []));
}

/** Everything added to the roll before the ratios. The Spell Level counts here, as a negative plus. */
export function throwPlus(pluses: Pluses): Worked & { plus: Fraction } {
  const { drl, level, fluency = 0, charPlus = 0, medium = 0, extraSpTable } = pluses;
  const { base, counted } = resolveSpending(pluses);
  const fromDrl = roundDown(exact(drl).mul(PLUS_PER_DRL));
  const modifiers = [
    modifier(fromDrl, `DrL: ${PLUS_PER_DRL} × ${formatExact(drl)}, rounded down`, 'druid/base-plus'),
    modifier(-level, 'Spell Level', 'druid/base-plus'),
    fluency > 0 && modifier(oldSpeechPlus({ level, fluency }), `Old Speech at ${fluency} LP`, 'druid/old-speech'),
    charPlus > 0 && modifier(charPlus, 'Pluses from characteristics', 'druid/base-plus'),
    medium > 0 && mediumModifier(medium, drl),
    counted > base &&
      modifier(
        extraSpPlus(counted - base, extraSpTable),
        `${counted - base} SP over the base ${base}`,
        'druid/spell-cost',
      ),
  ].filter((entry) => entry !== false);

  const warnings = spendingWarnings(pluses);
  if (exact(drl).lt(1))
    warnings.push({ text: 'A druid who has finished training has DrL 1 or more.', rule: 'druid/druid-level' });
  return { plus: total(modifiers), working: modifiers.map(signedStep), warnings };
}

/** All the ratios multiplied together. By ruling they multiply the Throw, though the printed formula divides. */
export function throwRatio(ratios: Ratios): Worked & { ratio: Fraction } {
  const { level, seconds = baseCost(level).seconds, oneHanded, actions = 1, materials = 1, learnt = 1 } = ratios;
  const { base, counted } = resolveSpending(ratios);
  const reduces = ({ amount }: Modifier) => amount.lt(1);
  const actionRatios = [
    modifier(oneHanded ? ONE_HANDED_RATIO : 1, 'One-handed', 'druid/actions'),
    modifier(actions, 'Actions left out', 'druid/actions'),
    modifier(materials, 'Materials left out', 'druid/materials'),
  ].filter(reduces);
  const modifiers = [
    modifier(exact(counted).div(base), `Short of SP: ${counted} of ${base}`, 'druid/spell-cost'),
    modifier(seconds, `Cast in ${formatSeconds(seconds)}`, 'druid/casting-time'),
    ...(needsActions(seconds) ? actionRatios : []),
    modifier(learnt, 'Not fully learnt', 'druid/learning-spells'),
  ].filter(reduces);

  const warnings: Warning[] = [];
  if (!needsActions(seconds) && actionRatios.length > 0) {
    const text =
      'At 1/2 s or less, Actions, hands and Materials give no ratio. An essential Material is the GM’s call.';
    warnings.push({ text, rule: 'druid/actions' });
  }
  const ratio = modifiers.reduce((product, { amount }) => product.mul(amount), exact(1));
  return { ratio, working: modifiers.map(ratioStep), warnings };
}

/** Everything taken off after the ratios, as 0 or a negative figure. */
export function throwMinus(minuses: Minuses): Worked & { minus: Fraction } {
  const { level, seconds = baseCost(level).seconds, charMinus = 0, overlearnt = 0, parameters = 0 } = minuses;
  const { ist = 0, spBreaks = 0, fatigueBreaks = 0 } = minuses;
  const overlearning = `Overlearnt: ${overlearnt} LL ÷ ${LL_PER_PENALTY}, rounded up`;
  const modifiers = [
    modifier(-charMinus, 'Minuses from characteristics', 'druid/base-plus'),
    modifier(overlearnPenalty(overlearnt), overlearning, 'druid/overlearning'),
    timeModifier(level, seconds),
    modifier(exact(ist).neg(), `${formatExact(ist)} s of IST outstanding`, 'druid/tiredness'),
    modifier(-spBreaks, formatCount(spBreaks, 'SP break point'), 'druid/tiredness'),
    modifier(-fatigueBreaks, formatCount(fatigueBreaks, 'fatigue break point'), 'druid/tiredness'),
    modifier(-parameters, 'Varied parameters', 'druid/spell-parameters'),
  ].filter(isNonZero);
  return { minus: total(modifiers), working: modifiers.map(signedStep) };
}
