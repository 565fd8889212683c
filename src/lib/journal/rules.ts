// What the replay needs to know about one kind of journal.
import type { Effect } from './effects';
import type { Entry } from './entries';
import type { State, Stored, StoredItem, StoredValues } from './state';

/** The state in the middle of a replay. */
export interface Replaying extends State {
  itemNamed(list: string, name: unknown): StoredItem | undefined;
  /** The id of the item that was added last. */
  lastAdded?: string;
}

export interface ListRules {
  /** Names are unique, so two copies that add one name add one item. A renamed item keeps its `first-name`. */
  unique?: boolean;
  /** Where two copies changed an item differently, both versions stay. */
  keepsVersions?: boolean;
  /** Returns extra fields to set whenever an item is added or changed. `before` is absent for a new item. */
  derived?(item: StoredItem, before: StoredItem | undefined, state: Replaying): StoredValues;
  /** Returns the values to set when an item is removed. */
  valuesOnRemoval?(item: StoredItem): StoredValues;
}

export interface Rules {
  traits: Readonly<Record<string, unknown>>;
  /** `full` names the trait that is a counter's total. */
  counters: Readonly<Record<string, { full?: string }>>;
  lists: Readonly<Record<string, ListRules>>;
  /** Returns the values that time changes. Several short waits must give the same result as one long wait. */
  timePasses?(state: State, time: { hours: number; midnights: number }): StoredValues;
  /** Named effects that depend on the current state, and so are recomputed at each replay. */
  events?: Readonly<Record<string, (state: Replaying) => Effect[]>>;
  /** Returns values to set after each entry is applied. */
  consequences?(state: State): StoredValues | undefined;
  /** Returns a clash message, which is reported if a concurrent entry returns the same message. */
  claims?(entry: Entry): string | undefined;
}

/** Reads a trait or a counter. A counter that has never been changed equals its total. */
export function valueIn({ counters }: Pick<Rules, 'counters'>, values: StoredValues, name: string): Stored | undefined {
  const total = counters[name]?.full;
  return values[name] ?? (total === undefined ? undefined : values[total]);
}
