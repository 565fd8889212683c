// What a journal comes to. It is plain JSON, and is never changed in place.
import { tidy } from '../typing';
import { numberOf } from './amounts';

/** A number that is not whole is stored as an `Amount`. Null is blank. */
export type Stored = string | number | boolean | null;
export type StoredValues = Readonly<Partial<Record<string, Stored>>>;
export type StoredItem = StoredValues & { id: string };

export interface State {
  /** The name, the day and hour, traits and counters, and whatever else a system notes. */
  values: StoredValues;
  lists: Readonly<Partial<Record<string, readonly StoredItem[]>>>;
  /** By the id of an item that two copies both added, the id of the one that stands for both. */
  twins: Readonly<Partial<Record<string, string>>>;
  /** The entries that are about an item which is gone, until the player has seen them. */
  orphans: readonly { id: string; text: string }[];
  /** How many entries a newer edition wrote, which this one cannot count. */
  unknown: number;
}

export const HOURS_A_DAY = 24;
export const MORNING = 8;

export const NEW_STATE: State = { values: { day: 1, hour: MORNING }, lists: {}, twins: {}, orphans: [], unknown: 0 };

export const itemsOf = (state: State, list: string) => state.lists[list] ?? [];
export const today = (state: State) => numberOf(state.values.day);

export const withValues = (state: State, values: StoredValues): State => ({
  ...state,
  values: { ...state.values, ...values },
});

export const withItems = (state: State, list: string, items: readonly StoredItem[]): State => ({
  ...state,
  lists: { ...state.lists, [list]: items },
});

/** Letter case and spacing make no other name. */
export const sameName = (a: unknown, b: unknown) => tidy(String(a ?? '')) === tidy(String(b ?? ''));
