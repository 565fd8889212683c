import { formatNumber, formatOdds, formatSigned } from '../text/format';
import type { Impossible, RuleId, Warning, Worked } from '../rules/working';
import type { Chart } from './charts';
import type { Values } from './input';

/** An entry that may be left out with `condition && entry`. */
export type Maybe<T> = T | undefined | null | false;

export interface Result {
  /** The name of its `<output>`. It must never change. */
  name: string;
  label: string;
  /** Starts with the value. Blank when an input that it needs is blank or invalid. */
  text: string | undefined;
  /** The number that the text begins with, unrounded. Odds are a percentage here too. */
  value?: number;
  /** Shown in the sticky readout. The main results make up the headline. */
  main?: boolean;
  note?: string;
  tone?: 'good' | 'bad';
  /** Shown on one line beside its label, for when a large figure would crowd the others. */
  line?: boolean;
  /** Draws the value as a bar, which is full at this figure. */
  outOf?: number;
}

/** A titled list, such as a stat block or a series of rolls. */
export interface Listing {
  title: string;
  items: { term?: string; text: string; rule?: RuleId }[];
  /** Marks rule text that does not depend on the inputs. Copied and printed results omit it. */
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

/** A link to the next step in play: another calculator with some inputs filled in, or a rule. */
export type Lead = { label: string } & ({ tool: string; values?: Values } | { rule: RuleId });

/** Everything that a calculator shows, as data that can be rendered, copied, saved and tested. */
export interface Answer {
  results: Maybe<Result>[];
  /** Why the request cannot be met. It is shown instead of the blank main results. */
  impossible?: string;
  /** What the rule functions returned, in order: their working and warnings are shown. */
  worked?: Maybe<Worked>[];
  warnings?: Maybe<Warning>[];
  listings?: Maybe<Listing>[];
  /** An illustration. It must add no information to the results and the working. */
  drawn?: Drawn[];
  /** A function, so that charts are computed only when rendered and do not delay a keystroke. */
  charts?: () => Maybe<Chart>[];
  leads?: Maybe<Lead>[];
}

export function present<T>(entries: readonly Maybe<T>[] = []): T[] {
  return entries.filter((entry): entry is T => Boolean(entry));
}

/** Splits a rule function's return value into its figures and the reason, if any, that it has none. */
export function splitImpossible<T extends object>(
  outcome: T | Impossible | undefined,
): [figures?: T, impossible?: string] {
  return outcome && 'impossible' in outcome ? [undefined, outcome.impossible] : [outcome];
}

type Extras = Omit<Result, 'name' | 'label' | 'text'>;

export function textResult(name: string, label: string, text: string | undefined, extras: Extras = {}): Result {
  return { name, label, text, ...extras };
}

/** `unit` is appended as given, such as '%' or ' MP'. A `signed` figure is a modifier, written as +2. */
export function figure(
  name: string,
  label: string,
  value: number | undefined,
  { decimals, unit = '', signed, ...extras }: Extras & { decimals?: number; unit?: string; signed?: boolean } = {},
): Result {
  const text = value === undefined ? undefined : (signed ? formatSigned : formatNumber)(value, decimals) + unit;
  return textResult(name, label, text, { ...extras, value });
}

/** A probability as a result. Adds a note when rounding makes it look certain or impossible. */
export function odds(name: string, label: string, probability: number | undefined, extras: Extras = {}): Result {
  if (probability === undefined) return textResult(name, label, undefined, extras);
  const text = formatOdds(probability);
  const caveat =
    (text === '0.0%' && probability > 0 && 'just possible') ||
    (text === '100.0%' && probability < 1 && 'not quite certain');
  const note = present([extras.note, caveat]).join(': ') || undefined;
  // Rounding to 15 digits removes floating-point error, so that 0.27 becomes exactly 27.
  return textResult(name, label, text, { ...extras, note, value: Number((probability * 100).toPrecision(15)) });
}
