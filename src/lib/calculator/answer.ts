import { formatNumber, formatOdds, formatSigned } from '../text/format';
import type { Impossible, RuleId, Warning, Worked } from '../rules/working';
import type { Chart } from './charts';
import type { Values } from './input';

/** An entry that may be left out with `condition && entry`. */
export type Maybe<T> = T | undefined | null | false;

export interface Result {
  /** Permanent: the name of its `<output>`. */
  name: string;
  label: string;
  /** Begins with the value. Blank when an input that it needs is blank or refused. */
  text: string | undefined;
  /** The number that the text begins with, unrounded. Odds are a percentage here too. */
  value?: number;
  /** Stays in sight while the inputs change. The first of these is the headline. */
  main?: boolean;
  note?: string;
  tone?: 'good' | 'bad';
  /** Set in one line beside its label, where a large figure would crowd the others. */
  line?: boolean;
  /** Draws the value as a bar, which is full at this figure. */
  outOf?: number;
}

/** A stat block, a trail of rolls, a chain of debts. */
export interface Listing {
  title: string;
  items: { term?: string; text: string; rule?: RuleId }[];
  /** It reminds of a rule whatever the inputs, so a copied or printed result leaves it out. */
  reference?: boolean;
}

/** One part of an answer's picture. */
export interface Drawn {
  /** The name of its drawing. */
  art: string;
  label: string;
  rule: RuleId;
  text?: string;
  note?: string;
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
  /** A picture of what the results and the working already say. */
  drawn?: Drawn[];
  /** Called only when they are drawn, which a keystroke does not wait for. */
  charts?: () => Maybe<Chart>[];
  leads?: Maybe<Lead>[];
}

export function present<T>(entries: readonly Maybe<T>[] = []): T[] {
  return entries.filter((entry): entry is T => Boolean(entry));
}

/** Parts what a rule function returned into its figures and the reason why there are none. */
export function attempt<T extends object>(outcome: T | Impossible | undefined): [figures?: T, impossible?: string] {
  return outcome && 'impossible' in outcome ? [undefined, outcome.impossible] : [outcome];
}

type Extras = Omit<Result, 'name' | 'label' | 'text'>;

export function textResult(name: string, label: string, text: string | undefined, extras: Extras = {}): Result {
  return { name, label, text, ...extras };
}

/** `unit` follows the number as given: '%' or ' MP'. A `signed` figure is a modifier, written +2. */
export function figure(
  name: string,
  label: string,
  value: number | undefined,
  { decimals, unit = '', signed, ...extras }: Extras & { decimals?: number; unit?: string; signed?: boolean } = {},
): Result {
  const text = value === undefined ? undefined : (signed ? formatSigned : formatNumber)(value, decimals) + unit;
  return textResult(name, label, text, { ...extras, value });
}

/** Says so when rounding makes a probability look certain or impossible. */
export function odds(name: string, label: string, probability: number | undefined, extras: Extras = {}): Result {
  if (probability === undefined) return textResult(name, label, undefined, extras);
  const text = formatOdds(probability);
  const caveat =
    (text === '0.0%' && probability > 0 && 'just possible') ||
    (text === '100.0%' && probability < 1 && 'not quite certain');
  const note = present([extras.note, caveat]).join(': ') || undefined;
  // Fifteen digits drop binary noise, so that 0.27 is 27.
  return textResult(name, label, text, { ...extras, note, value: Number((probability * 100).toPrecision(15)) });
}
