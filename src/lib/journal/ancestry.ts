// The ancestry of entries. Two entries are concurrent if neither is an ancestor of the other.
import { type Entry, parentsOf } from './entries';

/** The most copies that may have diverged at once. The limit keeps merge time linear in the number of entries. */
export const MOST_RUNS = 200;

/** An entry and its position on a run. A run is a chain of entries, each descended from the one before. */
export interface Placed {
  entry: Entry;
  parents: Placed[];
  run: number;
  /** The position on its run, counted from 1. */
  place: number;
  /** The position of its last ancestor on each run. The value for its own run may be stale: use `lastSeen`. */
  seen: readonly number[];
}

/** The position of this entry's last ancestor on a run, or 0 if it has none there. */
export const lastSeen = (node: Placed, run: number) => (run === node.run ? node.place - 1 : (node.seen[run] ?? 0));

export const precedes = (earlier: Placed, later: Placed) => lastSeen(later, earlier.run) >= earlier.place;

/**
 * Splits sorted entries into blocks, at each point where every later entry descends from every earlier one. A block of
 * one is an ordinary entry. A longer block holds concurrent entries, and can be ordered on its own.
 */
export function blocksOf(entries: readonly Entry[]): Entry[][] {
  const parents = parentsOf(entries);
  const indexOf = new Map(entries.map(({ id }, index) => [id, index]));
  const lastParents = parents.map((ids) => ids.reduce((last, id) => Math.max(last, indexOf.get(id) ?? -1), -1));

  // For index i: the minimum of `lastParents` from i onwards, and the entries whose last parent is at i - 1.
  const earliestFrom = [...lastParents];
  for (let index = earliestFrom.length - 2; index >= 0; index--)
    earliestFrom[index] = Math.min(earliestFrom[index] ?? 0, earliestFrom[index + 1] ?? 0);
  const startersAt = entries.map((): number[] => []);
  lastParents.forEach((last, index) => startersAt[last + 1]?.push(index));

  const blocks: Entry[][] = [];
  const latest = new Set<string>();
  const followsAll = (index: number) => parents[index]?.filter((id) => latest.has(id)).length === latest.size;
  entries.forEach((entry, index) => {
    if (index === 0 || (earliestFrom[index] === index - 1 && startersAt[index]?.every(followsAll))) blocks.push([]);
    blocks.at(-1)?.push(entry);
    for (const id of parents[index] ?? []) latest.delete(id);
    latest.add(entry.id);
  });
  return blocks;
}

/** Assigns a block's entries to runs greedily. Returns undefined if that takes more than `MOST_RUNS`. */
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
    const extendsRun = parents.length === 1 && only && ends[only.run] === only;
    const seen = extendsRun
      ? only.seen
      : ends.map((_, run) =>
          Math.max(0, ...parents.map((each) => (each.run === run ? each.place : lastSeen(each, run)))),
        );
    // Prefer a run whose last entry has no children left to place, so that those can extend their parent's run.
    const open = extendsRun ? [only] : ends.filter(({ run, place }) => seen[run] === place);
    const end = open.find((each) => !childrenLeft.get(each.entry.id)) ?? open[0];
    const node = { entry, parents, seen, run: end?.run ?? ends.length, place: (end?.place ?? 0) + 1 };
    if (node.run >= MOST_RUNS) return undefined;
    ends[node.run] = node;
    placed.set(entry.id, node);
  }
  return [...placed.values()];
}
