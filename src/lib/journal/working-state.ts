// The mutable state used during a replay. Each list is copied once and then changed in place, so replay time is linear
// in the number of entries, however long the lists grow.
import { numberOf } from './amounts';
import type { Replaying, Rules } from './rules';
import {
  type Clash,
  HOURS_A_DAY,
  itemIn,
  nameKey,
  type State,
  type StoredItem,
  type StoredValues,
  today,
} from './state';

export class WorkingState implements Replaying {
  values: StoredValues;
  lists: State['lists'];
  aliases: State['aliases'];
  clashes: State['clashes'];
  itemChanges: number;
  unknown: number;
  lastAdded?: string;

  /** The maps that no snapshot shares, which are therefore safe to mutate. */
  private owned = new WeakSet<object>();
  /** An index from name to item id for each list, built on the first search by name. */
  private readonly names = new Map<string, Map<string, string>>();

  constructor(
    readonly rules: Rules,
    state: State,
  ) {
    ({ values: this.values, lists: this.lists, aliases: this.aliases, clashes: this.clashes } = state);
    ({ itemChanges: this.itemChanges, unknown: this.unknown } = state);
  }

  snapshot(): State {
    this.owned = new WeakSet();
    const { values, lists, aliases, clashes, itemChanges, unknown } = this;
    return { values, lists, aliases, clashes, itemChanges, unknown };
  }

  setValues(values: StoredValues | undefined): void {
    if (values) this.values = { ...this.values, ...values };
  }

  passTime(hours: number): void {
    const until = numberOf(this.values.hour) + hours;
    const midnights = Math.floor(until / HOURS_A_DAY);
    const changed = this.rules.timePasses?.(this, { hours, midnights });
    this.setValues({ ...changed, day: today(this) + midnights, hour: until % HOURS_A_DAY });
  }

  item(list: string, id: string): StoredItem | undefined {
    return itemIn(this, list, id);
  }

  itemNamed(list: string, name: unknown): StoredItem | undefined {
    if (!this.names.has(list)) {
      const items = [...(this.lists[list]?.values() ?? [])].toReversed();
      this.names.set(list, new Map(items.map((item) => [nameKey(item.name), item.id])));
    }
    return this.lists[list]?.get(this.names.get(list)?.get(nameKey(name)) ?? '');
  }

  /** Adds an item, or replaces the one with its id. */
  putItem(list: string, changed: StoredItem): void {
    const before = this.lists[list]?.get(changed.id);
    const { unique, derived } = this.rules.lists[list] ?? {};
    this.itemChanges++;
    const item: StoredItem = {
      ...changed,
      ...(unique && before && before.name !== changed.name && { 'first-name': before['first-name'] ?? before.name }),
      ...derived?.(changed, before, this),
      id: changed.id,
    };
    this.itemsToChange(list).set(item.id, item);
    if (!before) this.lastAdded = item.id;
    if (before && before.name === item.name) return;
    if (before) this.forgetName(list, before);
    const names = this.names.get(list);
    if (names && !names.has(nameKey(item.name))) names.set(nameKey(item.name), item.id);
  }

  removeItem(list: string, item: StoredItem): void {
    this.forgetName(list, item);
    this.itemsToChange(list).delete(item.id);
    this.setValues(this.rules.lists[list]?.valuesOnRemoval?.(item));
  }

  alias(list: string, id: string, sameAs: string): void {
    this.aliases = this.own(this.aliases).set(`${list}:${id}`, sameAs);
  }

  /** Clears the subject's clash when `clash` is omitted. */
  setClash(subject: string, clash?: Clash): void {
    if (!clash && !this.clashes.has(subject)) return;
    const clashes = (this.clashes = this.own(this.clashes));
    clashes.delete(subject);
    if (clash) clashes.set(subject, clash);
  }

  private forgetName(list: string, { id, name }: StoredItem): void {
    const names = this.names.get(list);
    if (!names || names.get(nameKey(name)) !== id) return;
    // A merge can leave two items with one name. Drop the index then, so that a rebuild finds the other item.
    if (names.size < (this.lists[list]?.size ?? 0)) this.names.delete(list);
    else names.delete(nameKey(name));
  }

  private itemsToChange(list: string): Map<string, StoredItem> {
    const items = this.own(this.lists[list] ?? new Map<string, StoredItem>());
    if (items !== this.lists[list]) this.lists = { ...this.lists, [list]: items };
    return items;
  }

  private own<T>(map: ReadonlyMap<string, T>): Map<string, T> {
    const own = this.owned.has(map) ? (map as Map<string, T>) : new Map(map);
    this.owned.add(own);
    return own;
  }
}
