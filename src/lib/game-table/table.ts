// A table is one campaign's journal: its name, rulings, pins and cards, and the characters that belong to it.
import type { Values } from '../calculator/input';
import { numberOf } from '../journal/amounts';
import type { Rules } from '../journal/rules';
import type { State, StoredItem } from '../journal/state';
import { type Card, cardsOf } from './cards';
import { storedQuery, valuesOfQuery } from './stored-values';

/** The value of `system` in a table's journal. */
export const TABLE = 'table';

export const MOST_PINS = 60;

export const TABLE_RULES: Rules = {
  traits: {},
  counters: {},
  lists: { pins: { keepsVersions: true }, cards: { keepsVersions: true }, characters: {} },
};

export interface Pin {
  id: string;
  kind: 'calculator' | 'rule' | 'table';
  ref: string;
  /** A calculator's inputs. */
  values: Values;
}

export interface GameTable {
  /** Empty until the reader has given one. */
  name: string;
  /** By name, including any that this edition does not know. */
  switches: Values;
  /** In order. */
  pins: readonly (Pin & { place: number })[];
  /** Newest first. */
  cards: readonly Card[];
}

export const switchKey = (name: string) => `switch.${name}`;

export const pinFields = ({ kind, ref, values }: Omit<Pin, 'id'>) => ({ kind, ref, values: storedQuery(values) });

function pinsOf(items: readonly StoredItem[]): GameTable['pins'] {
  const pins = items.flatMap(({ id, kind, ref, values, place }) =>
    kind === 'calculator' || kind === 'rule' || kind === 'table'
      ? { id, kind, ref: String(ref ?? ''), values: valuesOfQuery(values), place: numberOf(place) }
      : [],
  );
  return (pins as GameTable['pins']).toSorted((a, b) => a.place - b.place);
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

const [readPins, readCards] = [cached(pinsOf), cached(cardsOf)];

export function tableOf({ values, lists }: State): GameTable {
  const prefix = switchKey('');
  const switches = Object.entries(values).flatMap(([name, value]) =>
    name.startsWith(prefix) && typeof value === 'string' ? [[name.slice(prefix.length), value]] : [],
  );
  return {
    name: String(values.name ?? ''),
    switches: Object.fromEntries(switches),
    pins: readPins(lists.pins),
    cards: readCards(lists.cards),
  };
}

/** The table that a character belongs to. The first table takes every character that no other has claimed. */
export function tableOfCharacter<T extends { state: State }>(tables: readonly T[], character: string): T | undefined {
  return tables.findLast(({ state }) => state.lists.characters?.has(character)) ?? tables[0];
}

export const tableName = (state: State, index: number) => tableOf(state).name || `Table ${index + 1}`;
