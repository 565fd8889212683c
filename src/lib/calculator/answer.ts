import type { Spread } from '../dice/spread';
import { formatNumber, formatOdds, formatRange } from '../format';
import type { Impossible, RuleId, Warning, Worked } from '../working';
import type { Values } from './input';

/** An entry that may be left out with `condition && entry`. */
export type Maybe<T> = T | undefined | null | false;

export interface Result {
  /** Permanent: the name of its `<output>`. */
  name: string;
  label: string;
  /** Begins with the value. Blank when an input that it needs is blank or refused. */
  text: string | undefined;
  /** Stays in sight while the inputs change. One to three results, and the first is the headline. */
  main?: boolean;
  note?: string;
  tone?: 'good' | 'bad';
}

export interface Chart {
  title: string;
  /** Rows suit a few named outcomes; columns suit a run of numbers. */
  shape: 'rows' | 'columns';
  points: { label: string; size: number; text: string; marked?: boolean }[];
}

/** A stat block, a trail of rolls, a chain of debts. */
export interface Listing {
  title: string;
  items: { term?: string; text: string; rule?: RuleId }[];
}

/** Where play goes next: another calculator with some inputs filled, or a rule. */
export type Lead = { label: string } & ({ tool: string; values?: Values } | { rule: RuleId });

/** Everything that a calculator shows, as data, so that it can be drawn, copied, kept and tested alike. */
export interface Answer {
  results: Maybe<Result>[];
  /** Why the request cannot be met. It stands in place of the main results. */
  impossible?: string;
  /** What the rule functions returned, in order: their working and warnings are shown. */
  worked?: Maybe<Worked>[];
  warnings?: Maybe<Warning>[];
  listings?: Maybe<Listing>[];
  charts?: Maybe<Chart>[];
  leads?: Maybe<Lead>[];
}

export function present<T>(entries: readonly Maybe<T>[] = []): T[] {
  return entries.filter((entry): entry is T => Boolean(entry));
}

/** Parts what a rule function returned into its figures and the reason why there are none. */
export function attempt<T extends object>(outcome: T | Impossible | undefined): [figures?: T, impossible?: string] {
  return outcome && 'impossible' in outcome ? [undefined, outcome.impossible] : [outcome];
}

type Extras = Pick<Result, 'main' | 'note' | 'tone'>;

export function words(name: string, label: string, text: string | undefined, extras: Extras = {}): Result {
  return { name, label, text, ...extras };
}

/** `unit` follows the number as given: '%' or ' MP'. */
export function figure(
  name: string,
  label: string,
  value: number | undefined,
  { decimals, unit = '', ...extras }: Extras & { decimals?: number; unit?: string } = {},
): Result {
  return words(name, label, value === undefined ? undefined : formatNumber(value, decimals) + unit, extras);
}

/** Says so when rounding makes a probability look certain or impossible. */
export function odds(name: string, label: string, probability: number | undefined, extras: Extras = {}): Result {
  if (probability === undefined) return words(name, label, undefined, extras);
  const text = formatOdds(probability);
  if (text === '0.0%' && probability > 0) return words(name, label, text, { note: 'just possible', ...extras });
  if (text === '100.0%' && probability < 1) return words(name, label, text, { note: 'not quite certain', ...extras });
  return words(name, label, text, extras);
}

/** The odds of a few named outcomes. */
export function oddsChart(
  title: string,
  outcomes: readonly { label: string; odds: number; marked?: boolean }[],
): Chart {
  const points = outcomes.map(({ label, odds, marked }) => ({ label, size: odds, text: formatOdds(odds), marked }));
  return { title, shape: 'rows', points };
}

const MOST_COLUMNS = 60;

/** The odds of each total, in equal bands when there are many. A band is marked when `marks` holds for any total in it. */
export function spreadChart(title: string, spread: Spread, marks?: (total: number) => boolean): Chart {
  const totals = spread.max - spread.min + 1;
  const width = Math.ceil(totals / MOST_COLUMNS);
  const bands = Array.from({ length: Math.ceil(totals / width) }, (_, band) => {
    const low = spread.min + band * width;
    const high = Math.min(low + width - 1, spread.max);
    let marked = false;
    for (let total = low; marks && total <= high; total++) marked ||= marks(total);
    return { label: formatRange(low, high), odds: spread.between(low, high), marked };
  });
  return { ...oddsChart(title, bands), shape: 'columns' };
}
