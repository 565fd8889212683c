// What a calculator opens on: its link, else what this reader last typed, else its example.
import type { Calculator } from './calculator';
import { filterValues, type Values } from './input';
import { valuesLasting } from './lifetimes';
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
  /** Set when the reader followed a lead in this tab: the inputs that it spoke for, even by leaving them blank. */
  carried?: readonly string[];
  /** The page's own example, laid over the calculator's. Its choices are what the page is about. */
  opensOn?: Values;
}

/** What is remembered between visits: the character and the target. */
const rememberedIn = (calculator: Calculator, values: Values) =>
  valuesLasting(calculator, values, 'character', 'target');

/** What to open on next time, as a query, or nothing when the form is empty. */
export function toRemember(calculator: Calculator, values: Values): string | undefined {
  const query = toQuery(calculator, rememberedIn(calculator, values));
  return query === toQuery(calculator, {}) ? undefined : query;
}

/** The same for a form that a link opened. The link's character or target replaces the reader's only once it is edited. */
export function toRememberOfLink(calculator: Calculator, linked: Values, values: Values, remembered = '') {
  const parts = (['character', 'target'] as const).map((lifetime) => {
    const partOf = (source: Values) => valuesLasting(calculator, source, lifetime);
    const isEdited = toQuery(calculator, partOf(values)) !== toQuery(calculator, partOf(linked));
    return partOf(isEdited ? values : readQuery(calculator, remembered));
  });
  return toRemember(calculator, Object.assign({}, ...parts));
}

/** A lead's values, over the remembered character. */
function withCharacter(calculator: Calculator, linked: Values, { carried, remembered }: Arrival): Values {
  const character =
    carried && remembered ? valuesLasting(calculator, readQuery(calculator, remembered), 'character') : {};
  return { ...filterValues(character, (name) => !carried?.includes(name)), ...linked };
}

function unlinked(calculator: Calculator, { remembered, opensOn = {} }: Arrival): Opening {
  const { inputs, example } = calculator;
  const subject = filterValues(opensOn, (name) => inputs[name]?.control.kind === 'choice');
  const typed = remembered ? rememberedIn(calculator, readQuery(calculator, remembered)) : undefined;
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

/** An address that names an input is read alone, unless it is a lead's: what it leaves out takes the default. */
export function opening(calculator: Calculator, arrival: Arrival): Opening {
  const linked = readQuery(calculator, arrival.query);
  const named = filterValues(linked, (name) => !calculator.inputs[name]?.ruling);
  const { values, examples } =
    namesAnInput(calculator, linked) || (arrival.carried && arrival.remembered)
      ? { values: withCharacter(calculator, named, arrival), examples: [] }
      : unlinked(calculator, arrival);
  return { values: { ...values, ...(arrival.held ?? ownSwitches(calculator, linked, arrival)) }, examples };
}
