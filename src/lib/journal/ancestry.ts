// Which entries were written in knowledge of which. Two that neither knew of are from different copies.
import { type Entry, parentsOf } from './entries';

/** How many copies may all have moved on at once. It keeps a merge's work in proportion to its entries. */
export const MOST_RUNS = 200;

/** An entry, placed on a run: a line of entries in which each follows the one before. */
export interface Placed {
  entry: Entry;
  parents: Placed[];
  run: number;
  /** Its place on its run, from 1. */
  place: number;
  /** By run, the last place that it follows. Its own run's figure may be out of date. */
  seen: readonly number[];
}

/** The last place on a run that this entry follows. */
export const lastSeen = (node: Placed, run: number) => (run === node.run ? node.place - 1 : (node.seen[run] ?? 0));

export const precedes = (earlier: Placed, later: Placed) => lastSeen(later, earlier.run) >= earlier.place;

/**
 * Cuts sorted entries wherever all that come later follow all that came before. An entry written on an up-to-date copy
 * is a block of its own. A longer block holds what several copies did apart, and no other block affects its order.
 */
export function blocksOf(entries: readonly Entry[]): Entry[][] {
  const parents = parentsOf(entries);
  const indexOf = new Map(entries.map(({ id }, index) => [id, index]));
  const lastParents = parents.map((ids) => ids.reduce((last, id) => Math.max(last, indexOf.get(id) ?? -1), -1));

  // By index: the earliest last parent from there on, and the entries whose last parent stands just before it.
  const reach = [...lastParents];
  for (let index = reach.length - 2; index >= 0; index--)
    reach[index] = Math.min(reach[index] ?? 0, reach[index + 1] ?? 0);
  const openers = entries.map((): number[] => []);
  lastParents.forEach((last, index) => openers[last + 1]?.push(index));

  const blocks: Entry[][] = [];
  const latest = new Set<string>();
  const followsAll = (index: number) => parents[index]?.filter((id) => latest.has(id)).length === latest.size;
  entries.forEach((entry, index) => {
    if (index === 0 || (reach[index] === index - 1 && openers[index]?.every(followsAll))) blocks.push([]);
    blocks.at(-1)?.push(entry);
    for (const id of parents[index] ?? []) latest.delete(id);
    latest.add(entry.id);
  });
  return blocks;
}

/** Lays a block's entries on as few runs as is easy. Nothing if that takes more than `MOST_RUNS`. */
export function placeOnRuns(block: readonly Entry[]): Placed[] | undefined {
  const parentIds = parentsOf(block);
  const childrenLeft = new Map<string, number>();
  for (const id of parentIds.flat()) childrenLeft.set(id, (childrenLeft.get(id) ?? 0) + 1);

  const placed = new Map<string, Placed>();
  const ends: Placed[] = [];
  for (const [index, entry] of block.entries()) {
    const parents = parentIds[index]?.flatMap((id) => placed.get(id) ?? []) ?? [];
    for (const { entry: parent } of parents) childrenLeft.set(parent.id, (childrenLeft.get(parent.id) ?? 1) - 1);
    const [only] = parents;
    const goesOn = parents.length === 1 && only && ends[only.run] === only;
    const seen = goesOn
      ? only.seen
      : ends.map((_, run) =>
          Math.max(0, ...parents.map((each) => (each.run === run ? each.place : lastSeen(each, run)))),
        );
    // A run whose end will be followed again is left for the entry that does so.
    const open = goesOn ? [only] : ends.filter(({ run, place }) => seen[run] === place);
    const end = open.find((each) => !childrenLeft.get(each.entry.id)) ?? open[0];
    const node = { entry, parents, seen, run: end?.run ?? ends.length, place: (end?.place ?? 0) + 1 };
    if (node.run >= MOST_RUNS) return undefined;
    ends[node.run] = node;
    placed.set(entry.id, node);
  }
  return [...placed.values()];
}
