// A journal's state after replaying it. It is never changed in place.
import { tidy } from '../text/typing';
import { numberOf } from './amounts';
import type { Entry } from './entries';

/** A number that is not whole is stored as an `Amount`. Null is blank. */
export type Stored = string | number | boolean | null;
export type StoredValues = Readonly<Partial<Record<string, Stored>>>;
export type StoredItem = StoredValues & { id: string };

export type Mention = Pick<Entry, 'id' | 'text'>;

/** A conflict left by a merge or an undo, for the player to resolve. Its entries still apply meanwhile. */
export type Clash = {
  /** The entry that it conflicts with, if any, followed by the entry that caused the clash. */
  entries: Mention[];
} & (
  | { kind: 'value'; name: string }
  | { kind: 'field'; list: string; id: string; name: string }
  | { kind: 'clock' }
  | { kind: 'claim'; words: string }
  | { kind: 'namesakes'; list: string; ids: string[] }
  /** `item` is as it was when another copy used it up. */
  | { kind: 'gone'; list: string; item?: StoredItem }
  | { kind: 'below' | 'above'; name: string }
);

export interface State {
  /** The name, day, hour, traits and counters, and any other values that the system stores. */
  values: StoredValues;
  /** Each list's items by id, in the order added. */
  lists: Readonly<Partial<Record<string, ReadonlyMap<string, StoredItem>>>>;
  /** Maps `list:id` to the id in use, where two copies added the same item under different ids. */
  aliases: ReadonlyMap<string, string>;
  /** Keyed by subject, such as `value <name>` or `clock`. */
  clashes: ReadonlyMap<string, Clash>;
  /** Counts every addition or edit of an item, so that changes in different lists can be ordered. */
  itemChanges: number;
  /** The number of entries skipped because they have an effect that only a newer edition knows. */
  unknown: number;
}

export const HOURS_A_DAY = 24;
const MORNING = 8;

export const hoursToMorning = (hour: number) => (MORNING - hour + HOURS_A_DAY) % HOURS_A_DAY || HOURS_A_DAY;

export const NEW_STATE: State = {
  values: { day: 1, hour: MORNING },
  lists: {},
  aliases: new Map(),
  clashes: new Map(),
  itemChanges: 0,
  unknown: 0,
};

export const itemsOf = (state: State, list: string) => [...(state.lists[list]?.values() ?? [])];

/** The longest alias chain: undone entry, its duplicate, the entry applied, an earlier item of that name. */
const MOST_ALIASES = 3;

/** Finds an item by its id, or by the id that another copy gave it. */
export function itemIn(state: State, list: string, id: string): StoredItem | undefined {
  let next: string | undefined = id;
  for (let step = 0; next !== undefined && step <= MOST_ALIASES; step++) {
    const item = state.lists[list]?.get(next);
    if (item) return item;
    next = state.aliases.get(`${list}:${next}`);
  }
  return undefined;
}

export const today = (state: Pick<State, 'values'>) => numberOf(state.values.day);

/** Names are compared without regard to case or spacing. */
export const nameKey = (name: unknown) => tidy(String(name ?? ''));
export const sameName = (a: unknown, b: unknown) => nameKey(a) === nameKey(b);
