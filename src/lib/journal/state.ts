// A journal's state after replaying it. It is never changed in place.
import { tidy } from '../text/typing';
import { numberOf } from './amounts';
import type { Entry } from './entries';

/** A number that is not whole is stored as an `Amount`. Null is blank. */
export type Stored = string | number | boolean | null;
export type StoredValues = Readonly<Partial<Record<string, Stored>>>;
export type StoredItem = StoredValues & { id: string };

export type Mention = Pick<Entry, 'id' | 'text'>;

/** Something that a merge or an undo has left for the player to settle. The costs stand meanwhile. */
export type Clash = {
  /** The entry that caused it, after the one that it clashes with, if there is one. */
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
  /** The name, the day and hour, traits and counters, and whatever else a system notes. */
  values: StoredValues;
  /** Each list's items by id, in the order added. */
  lists: Readonly<Partial<Record<string, ReadonlyMap<string, StoredItem>>>>;
  /** Where two copies each added one item under an id of their own: by `list:id`, the id that stands for both. */
  aliases: ReadonlyMap<string, string>;
  /** By what each is about. */
  clashes: ReadonlyMap<string, Clash>;
  /** How many times an item has been added or changed, by which changes in different lists can be put in order. */
  itemChanges: number;
  /** How many entries a newer edition wrote, which this one cannot count. */
  unknown: number;
}

export const HOURS_A_DAY = 24;
export const MORNING = 8;

/** From this hour to the next 08:00. */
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

/** From an undone writing to one that counts, to the one that was applied, to an earlier item of its name. */
const MOST_ALIASES = 3;

/** An item by its id, or by the id that another copy gave it. */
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

/** Letter case and spacing make no other name. */
export const nameKey = (name: unknown) => tidy(String(name ?? ''));
export const sameName = (a: unknown, b: unknown) => nameKey(a) === nameKey(b);
