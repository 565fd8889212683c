import { MOST_ROLLS, newId, type Stored } from './format';

const LISTS = ['pins', 'named', 'kept', 'rolls'] as const;
export type ListName = (typeof LISTS)[number];
type Entry = { id: string };

function mapLists(data: Stored, change: (name: ListName) => Entry[]): Stored {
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

/** Takes back the change from `before` to `after`, and keeps whatever has been done since, in any tab. */
export function reverted(now: Stored, before: Stored, after: Stored): Stored {
  const onlyIn = (entries: Entry[], others: Entry[]) => {
    const known = new Set(others.map((entry) => JSON.stringify(entry)));
    return entries.filter((entry) => !known.has(JSON.stringify(entry)));
  };
  const lists = mapLists(now, (name) => {
    const [was, became]: [Entry[], Entry[]] = [before[name], after[name]];
    const removed = onlyIn(was, became);
    const touched = new Set([...removed, ...onlyIn(became, was)].map(({ id }) => id));
    const entries: Entry[] = now[name].filter(({ id }) => !touched.has(id));
    for (const entry of removed) entries.splice(was.indexOf(entry), 0, entry);
    return entries;
  });
  const flipped = (name: string) => before.switches[name] !== after.switches[name];
  const switches = [
    ...Object.entries(now.switches).filter(([name]) => !flipped(name)),
    ...Object.entries(before.switches).filter(([name]) => flipped(name)),
  ];
  return { ...lists, switches: Object.fromEntries(switches) };
}

/** Adds what `mine` lacks. Where the two hold different copies of an entry, both are kept; on a switch, `mine` stands. */
export function merged(mine: Stored, theirs: Stored): Stored {
  const content = (entry: Entry) => JSON.stringify({ ...entry, id: undefined });
  const lists = mapLists(mine, (name) => {
    const [contents, ids] = [new Set(mine[name].map(content)), new Set(mine[name].map(({ id }) => id))];
    const added = theirs[name].filter((entry) => !contents.has(content(entry)));
    return [...mine[name], ...added.map((entry) => (ids.has(entry.id) ? { ...entry, id: newId() } : entry))];
  });
  return { ...lists, switches: { ...theirs.switches, ...mine.switches } };
}
