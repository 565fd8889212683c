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
  /** No two items have one `name`, so two copies that add the same name have added one item. One that is renamed keeps its `first-name`. */
  unique?: boolean;
  /** Where two copies changed an item differently, both versions stay. */
  keepsVersions?: boolean;
  /** The further fields that an item gets whenever it is added or changed. `before` is absent for a new one. */
  derived?(item: StoredItem, before: StoredItem | undefined, state: Replaying): StoredValues;
  /** The values to note when an item is removed. */
  leaves?(item: StoredItem): StoredValues;
}

export interface Rules {
  traits: Readonly<Record<string, unknown>>;
  /** `full` names the trait that is a counter's total. */
  counters: Readonly<Record<string, { full?: string }>>;
  lists: Readonly<Record<string, ListRules>>;
  /** The values that change as time passes. Passing a stretch in parts must give the same as passing it whole. */
  timePasses?(state: State, time: { hours: number; midnights: number }): StoredValues;
  /** What happens to whatever the character has at that moment, and so is replayed like time. */
  events?: Readonly<Record<string, (state: Replaying) => Effect[]>>;
  /** The values that must change after any entry. */
  consequences?(state: State): StoredValues | undefined;
  /** In words, what is wrong if another copy made an entry with the same words meanwhile. */
  claims?(entry: Entry): string | undefined;
}

/** A trait or a counter. A counter that has never been changed follows its total. */
export function valueIn({ counters }: Pick<Rules, 'counters'>, values: StoredValues, name: string): Stored | undefined {
  const total = counters[name]?.full;
  return values[name] ?? (total === undefined ? undefined : values[total]);
}
