// A calculator's initial values come from the link, or else from the reader's last visit, or else from the example.
import type { Calculator } from './calculator';
import { filterValues, type Values } from './input';
import { valuesWithLifetime } from './lifetimes';
import { namesAnInput, readQuery, toQuery } from './link';
import { switchesOf, tableRulings } from './rulings';

export interface Opening {
  /** Any switch among these overrides the table's ruling. */
  values: Values;
  /** The inputs whose values are the example's, not the reader's. */
  examples: readonly string[];
}

export interface Arrival {
  query: string;
  /** The reader came by one of the site's own links. */
  fromInside?: boolean;
  /** After a reload or Back: the switches that overrode the table's rulings when the page was left. */
  held?: Values;
  /** The table's saved rulings. */
  table?: Values;
  /** From `toRemember`. */
  remembered?: string;
  /** Set when the reader followed a lead in this tab: the inputs that the lead set, including blank ones. */
  carried?: readonly string[];
  /** The page's own example, merged over the calculator's. Its choice inputs define the page's subject. */
  opensOn?: Values;
}

/** What is remembered between visits: the character and the target. */
const rememberedIn = (calculator: Calculator, values: Values) =>
  valuesWithLifetime(calculator, values, 'character', 'target');

/** The query to save for the next visit, or undefined when there is nothing to save. */
export function toRemember(calculator: Calculator, values: Values): string | undefined {
  const query = toQuery(calculator, rememberedIn(calculator, values));
  return query === toQuery(calculator, {}) ? undefined : query;
}

/** `toRemember` for a form opened from a link. The link's character or target is saved only once it is edited. */
export function toRememberOfLink(calculator: Calculator, linked: Values, values: Values, remembered = '') {
  const parts = (['character', 'target'] as const).map((lifetime) => {
    const partOf = (source: Values) => valuesWithLifetime(calculator, source, lifetime);
    const isEdited = toQuery(calculator, partOf(values)) !== toQuery(calculator, partOf(linked));
    return partOf(isEdited ? values : readQuery(calculator, remembered));
  });
  return toRemember(calculator, Object.assign({}, ...parts));
}

/** Merges a lead's values over the remembered character. */
function withCharacter(calculator: Calculator, linked: Values, { carried, remembered }: Arrival): Values {
  const character =
    carried && remembered ? valuesWithLifetime(calculator, readQuery(calculator, remembered), 'character') : {};
  return { ...filterValues(character, (name) => !carried?.includes(name)), ...linked };
}

function openingWithoutLink(calculator: Calculator, { remembered, opensOn = {} }: Arrival): Opening {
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

function overridingSwitches(calculator: Calculator, linked: Values, { fromInside, table }: Arrival): Values {
  const named = switchesOf(calculator, linked);
  // A shared link fixes every ruling: a switch that it omits takes the site's default, not the table's.
  if (!fromInside && Object.keys(linked).length > 0) return { ...tableRulings(calculator), ...named };
  const tables = tableRulings(calculator, table);
  return filterValues(named, (name, value) => value !== tables[name]);
}

/** If the URL names an input, the omitted ones take their defaults. Only a lead adds the remembered character. */
export function opening(calculator: Calculator, arrival: Arrival): Opening {
  const linked = readQuery(calculator, arrival.query);
  const named = filterValues(linked, (name) => !calculator.inputs[name]?.ruling);
  const { values, examples } =
    namesAnInput(calculator, linked) || (arrival.carried && arrival.remembered)
      ? { values: withCharacter(calculator, named, arrival), examples: [] }
      : openingWithoutLink(calculator, arrival);
  return { values: { ...values, ...(arrival.held ?? overridingSwitches(calculator, linked, arrival)) }, examples };
}
