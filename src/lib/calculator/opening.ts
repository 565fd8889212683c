// What a calculator opens on: its link, else what this reader last typed, else its example.
import type { Calculator } from './calculator';
import { filterValues, type Values } from './input';
import { namesAnInput, readQuery, toQuery } from './link';
import { switchesOf, tableRulings } from './rulings';

export interface Opening {
  /** A switch among them overrules the table's. */
  values: Values;
  /** The inputs whose values are the example's, not the reader's. */
  examples: readonly string[];
}

export interface Arrival {
  query: string;
  /** The reader came by one of the site's own links. */
  fromInside?: boolean;
  /** After a reload or Back: the switches that overruled the table's when the page was left. */
  held?: Values;
  /** The table's saved rulings. */
  table?: Values;
  /** From `toRemember`. */
  remembered?: string;
  /** The page's own example, laid over the calculator's. Its choices are what the page is about. */
  opensOn?: Values;
}

/** The inputs that describe a character or a task. Dice and switches do not. */
export const lasting = ({ inputs }: Calculator, values: Values) =>
  filterValues(values, (name) => inputs[name] && !inputs[name].ruling && !inputs[name].perAttempt);

/** What to open on next time, as a query, or nothing when the form is empty. */
export function toRemember(calculator: Calculator, values: Values): string | undefined {
  const query = toQuery(calculator, lasting(calculator, values));
  return query === toQuery(calculator, {}) ? undefined : query;
}

function unlinked(calculator: Calculator, { remembered, opensOn = {} }: Arrival): Opening {
  const { inputs, example } = calculator;
  const subject = filterValues(opensOn, (name) => inputs[name]?.control.kind === 'choice');
  const typed = remembered ? lasting(calculator, readQuery(calculator, remembered)) : undefined;
  const isOnSubject = Object.keys(subject).every((name) => (typed?.[name] ?? inputs[name]?.default) === subject[name]);
  const shown = typed ? (isOnSubject ? {} : opensOn) : { ...example, ...opensOn };
  return {
    values: { ...typed, ...shown },
    examples: Object.keys(shown).filter((name) => shown[name] && !subject[name]),
  };
}

function ownSwitches(calculator: Calculator, linked: Values, { fromInside, table }: Arrival): Values {
  const named = switchesOf(calculator, linked);
  // A sender's link says all that they ruled, even by leaving a switch out.
  if (!fromInside && Object.keys(linked).length > 0) return { ...tableRulings(calculator), ...named };
  const tables = tableRulings(calculator, table);
  return filterValues(named, (name, value) => value !== tables[name]);
}

/** An address that names an input is read alone: what it leaves out takes the default. */
export function opening(calculator: Calculator, arrival: Arrival): Opening {
  const linked = readQuery(calculator, arrival.query);
  const { values, examples } = namesAnInput(calculator, linked)
    ? { values: filterValues(linked, (name) => !calculator.inputs[name]?.ruling), examples: [] }
    : unlinked(calculator, arrival);
  return { values: { ...values, ...(arrival.held ?? ownSwitches(calculator, linked, arrival)) }, examples };
}
