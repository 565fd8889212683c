import { MOST_ROLLS, type NamedInputs, type Stored } from './format';

export const LISTS = ['pins', 'named', 'kept', 'rolls'] as const;
export type ListName = (typeof LISTS)[number];
export type Entry = { id: string };

/** The same for any two that hold the same, whatever the order of their fields. */
export const textOf = (data: object) =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** The set of inputs that has this one's name, in any case, for the same calculator. */
export const namesake = (all: readonly NamedInputs[], { tool, name }: Pick<NamedInputs, 'tool' | 'name'>) =>
  all.find((named) => named.tool === tool && named.name.toLowerCase() === name.toLowerCase());

export function mapLists(data: Stored, change: (name: ListName) => Entry[]): Stored {
  const lists = { ...data, ...Object.fromEntries(LISTS.map((name) => [name, change(name)])) };
  const newestFirst = lists.rolls.toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at));
  return { ...lists, rolls: newestFirst.slice(0, MOST_ROLLS) };
}

export function isEmpty(data: Stored): boolean {
  return LISTS.every((name) => data[name].length === 0) && Object.keys(data.switches).length === 0;
}

export function without(data: Stored, list: ListName, id: string): Stored {
  return { ...data, [list]: data[list].filter((entry) => entry.id !== id) };
}

/** An entry that another tab has deleted stays deleted. */
export function amended<List extends ListName>(
  data: Stored,
  list: List,
  id: string,
  change: (entry: Stored[List][number]) => Stored[List][number],
): Stored {
  return { ...data, [list]: data[list].map((entry) => (entry.id === id ? change(entry) : entry)) };
}

export function withPinMoved(data: Stored, id: string, by: -1 | 1): Stored {
  const from = data.pins.findIndex((pin) => pin.id === id);
  const [pin, neighbour] = [data.pins[from], data.pins[from + by]];
  return pin && neighbour ? { ...data, pins: data.pins.with(from, neighbour).with(from + by, pin) } : data;
}

/** Takes back the fields that differ between `before` and `after`. */
function withFieldsReverted(now: Entry, before: Entry, after: Entry): Entry {
  const [was, became] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const changed = [...was.keys(), ...became.keys()].filter(
    (key) => textOf([was.get(key)]) !== textOf([became.get(key)]),
  );
  return { ...now, ...Object.fromEntries(changed.map((key) => [key, was.get(key)])) };
}

function revertedList(now: Entry[], before: Entry[], after: Entry[]): Entry[] {
  if (textOf(now) === textOf(after)) return before;
  const find = (entries: Entry[], { id }: Entry) => entries.find((entry) => entry.id === id);
  const entries = now.flatMap((entry) => {
    const [was, became] = [find(before, entry), find(after, entry)];
    if (!became) return entry;
    return was ? withFieldsReverted(entry, was, became) : [];
  });
  for (const [place, entry] of before.entries()) {
    if (!find(after, entry) && !find(now, entry)) entries.splice(place, 0, entry);
  }
  return entries;
}

/** Takes back the change from `before` to `after`, and keeps whatever has been done since, in any tab. */
export function reverted(now: Stored, before: Stored, after: Stored): Stored {
  const lists = mapLists(now, (name) => revertedList(now[name], before[name], after[name]));
  const flipped = (name: string) => before.switches[name] !== after.switches[name];
  const switches = [
    ...Object.entries(now.switches).filter(([name]) => !flipped(name)),
    ...Object.entries(before.switches).filter(([name]) => flipped(name)),
  ];
  return { ...lists, switches: Object.fromEntries(switches) };
}
