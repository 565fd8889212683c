// A table is one campaign's journal: its rulings, pins and cards. A card's `kind` says what it holds.
import type { Values } from '../calculator/input';
import { numberOf } from '../journal/amounts';
import type { Rules } from '../journal/rules';
import type { State, StoredItem } from '../journal/state';

/** The value of `system` in a table's journal. */
export const TABLE = 'table';

export const MOST_PINS = 60;
export const LONGEST_NAME = 60;
export const LONGEST_NOTE = 2000;

export const TABLE_RULES: Rules = {
  traits: {},
  counters: {},
  lists: { pins: { keepsVersions: true }, cards: { keepsVersions: true } },
};

export interface Pin {
  id: string;
  kind: 'calculator' | 'rule' | 'table';
  ref: string;
  /** A calculator's inputs. With none, it opens on its example. */
  values: Values;
}

/** A card of kind `inputs`. */
export interface NamedInputs {
  id: string;
  tool: string;
  name: string;
  values: Values;
}

/** A card of kind `result`. */
export interface KeptResult {
  id: string;
  at: string;
  tool: string;
  values: Values;
  title: string;
  /** The result's text at the time when it was kept. */
  lines: string[];
  note: string;
  /** Free text, because each game has its own calendar. */
  deadline: string;
  done: boolean;
}

export interface GameTable {
  /** By name, including any that this edition does not know. */
  switches: Values;
  /** In order. */
  pins: readonly (Pin & { place: number })[];
  named: readonly NamedInputs[];
  /** Newest first. */
  kept: readonly KeptResult[];
}

export const switchKey = (name: string) => `switch.${name}`;

/** Item fields must be primitives, so a calculator's inputs are stored as a query string, including blank ones. */
const storedQuery = (values: Values) =>
  String(new URLSearchParams(Object.entries(values).filter((pair): pair is [string, string] => pair[1] !== undefined)));
const valuesOfQuery = (query: unknown): Values => Object.fromEntries(new URLSearchParams(String(query ?? '')));

export const pinFields = ({ kind, ref, values }: Omit<Pin, 'id'>) => ({ kind, ref, values: storedQuery(values) });
export const namedFields = ({ tool, name, values }: NamedInputs) => ({
  kind: 'inputs',
  tool,
  name,
  values: storedQuery(values),
});
export function keptFields({ at, tool, values, title, lines, note, deadline, done }: KeptResult) {
  return {
    kind: 'result',
    at,
    tool,
    values: storedQuery(values),
    title,
    lines: lines.join('\n'),
    note,
    deadline,
    done,
  };
}

// Another program may have written any value into a field. Names that are used in URLs are sanitised.
const text = (value: unknown) => String(value ?? '');
const slug = (value: unknown) => text(value).replace(/[^a-z\d-]/g, '');

function pinsOf(items: readonly StoredItem[]): GameTable['pins'] {
  const pins = items.flatMap(({ id, kind, ref, values, place }) =>
    kind === 'calculator' || kind === 'rule' || kind === 'table'
      ? { id, kind, ref: text(ref), values: valuesOfQuery(values), place: numberOf(place) }
      : [],
  );
  return (pins as GameTable['pins']).toSorted((a, b) => a.place - b.place);
}

/** A merge can leave input sets with the same name. They are numbered so that their buttons differ. */
function namedOf(cards: readonly StoredItem[]): NamedInputs[] {
  const uses = new Map<string, number>();
  return cards.flatMap(({ id, kind, tool, name, values }) => {
    if (kind !== 'inputs') return [];
    const key = `${tool} ${text(name).toLowerCase()}`;
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    return { id, tool: slug(tool), name: count > 1 ? `${name} (${count})` : text(name), values: valuesOfQuery(values) };
  });
}

function keptOf(cards: readonly StoredItem[]): KeptResult[] {
  const kept = cards.flatMap(({ id, kind, at, tool, values, title, lines, note, deadline, done }) => {
    if (kind !== 'result') return [];
    const words = { title: text(title), lines: text(lines).split('\n'), note: text(note), deadline: text(deadline) };
    const when = Date.parse(text(at)) ? text(at) : new Date(0).toISOString();
    return { id, at: when, tool: slug(tool), values: valuesOfQuery(values), ...words, done: done === true };
  });
  return kept.toReversed().toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

/** Returns the same array while a list is unchanged, so that views can skip rendering it again. */
function cached<T>(read: (items: readonly StoredItem[]) => readonly T[]) {
  const known = new WeakMap<object, readonly T[]>();
  const none: readonly T[] = [];
  return (items: State['lists'][string]) => {
    if (items && !known.has(items)) known.set(items, read([...items.values()]));
    return (items && known.get(items)) ?? none;
  };
}

const [readPins, readNamed, readKept] = [cached(pinsOf), cached(namedOf), cached(keptOf)];

export function tableOf({ values, lists }: State): GameTable {
  const prefix = switchKey('');
  const switches = Object.entries(values).flatMap(([name, value]) =>
    name.startsWith(prefix) && typeof value === 'string' ? [[name.slice(prefix.length), value]] : [],
  );
  return {
    switches: Object.fromEntries(switches),
    pins: readPins(lists.pins),
    named: readNamed(lists.cards),
    kept: readKept(lists.cards),
  };
}
