// All that an entry can do. Effects hold amounts and no rule, so a later ruling never rewrites the past.
import { type Amount, numberOf, sum } from './amounts';
import {
  HOURS_A_DAY,
  itemsOf,
  sameName,
  type State,
  type Stored,
  type StoredItem,
  type StoredValues,
  today,
  withItems,
  withValues,
} from './state';
import type { System } from '../play/system';

/** A day so many after the one on which the entry falls when the journal is replayed. */
export interface DaysAhead {
  days: number;
}

export type Settings = Readonly<Partial<Record<string, Stored | DaysAhead>>>;
export type Amounts = Readonly<Record<string, Amount>>;

export type Effect =
  | { do: 'set'; values: Settings }
  | { do: 'adjust'; values: Amounts }
  | { do: 'wait'; hours: number }
  /** Does nothing if the item is there already. */
  | { do: 'add'; list: string; id: string; values: Settings }
  | { do: 'edit'; list: string; id: string; values: Settings }
  | { do: 'raise'; list: string; id: string; values: Amounts }
  | { do: 'remove'; list: string; id: string }
  /** One of the system's `events`. */
  | { do: 'event'; name: string }
  | { do: 'undo'; entry: string }
  /** The player has been told that this entry is about something that is gone. */
  | { do: 'seen'; entry: string };

const mapValues = <T>(values: Readonly<Partial<Record<string, T>>>, map: (value: T, name: string) => Stored) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, map(value, name)]])),
  );

const dated = (state: State, values: Settings): StoredValues =>
  mapValues(values, (value) => (value !== null && typeof value === 'object' ? today(state) + value.days : value));

const raised = (values: StoredValues, by: Amounts): StoredValues =>
  mapValues(by, (change, name) => sum(values[name], change));

function wait(system: System, state: State, hours: number): State {
  const until = numberOf(state.values.hour) + hours;
  const midnights = Math.floor(until / HOURS_A_DAY);
  const changed = system.timePasses?.(state, { hours, midnights });
  return withValues(state, { ...changed, day: today(state) + midnights, hour: until % HOURS_A_DAY });
}

function add(system: System, state: State, list: string, item: StoredItem): State {
  const items = itemsOf(state, list);
  if (items.some(({ id }) => id === item.id)) return state;
  const twin = system.lists[list]?.unique && items.find(({ name }) => sameName(name, item.name));
  if (twin) return { ...state, twins: { ...state.twins, [item.id]: twin.id } };
  return withItems(state, list, [...items, item]);
}

/** Nothing if the item is gone. */
function change(state: State, list: string, id: string, to: (item: StoredItem) => StoredValues | undefined) {
  const items = itemsOf(state, list);
  const item = items.findLast((each) => each.id === id) ?? items.find((each) => each.id === state.twins[id]);
  if (!item) return undefined;
  const [place, values] = [items.lastIndexOf(item), to(item)];
  const changed = values ? items.with(place, { ...item, ...values, id: item.id }) : items.toSpliced(place, 1);
  return withItems(state, list, changed);
}

const KINDS = new Set(['set', 'adjust', 'wait', 'add', 'edit', 'raise', 'remove', 'undo', 'seen']);

/** False for what only a newer edition can count. */
export const isKnown = (system: System, effect: Effect) =>
  effect.do === 'event' ? Object.hasOwn(system.events ?? {}, effect.name) : KINDS.has(effect.do);

/** The state after a known effect, or nothing if it is about an item that is gone. */
export function applyEffect(system: System, state: State, effect: Effect): State | undefined {
  switch (effect.do) {
    case 'set':
      return withValues(state, dated(state, effect.values));
    case 'adjust':
      return withValues(state, raised(state.values, effect.values));
    case 'wait':
      return wait(system, state, effect.hours);
    case 'add':
      return add(system, state, effect.list, { ...dated(state, effect.values), id: effect.id });
    case 'edit':
      return change(state, effect.list, effect.id, () => dated(state, effect.values));
    case 'raise':
      return change(state, effect.list, effect.id, (item) => raised(item, effect.values));
    case 'remove':
      return change(state, effect.list, effect.id, () => undefined);
    case 'event':
      return system.events?.[effect.name]?.(state);
    case 'seen':
      return { ...state, orphans: state.orphans.filter(({ id }) => id !== effect.entry) };
    case 'undo':
      return state;
  }
}
