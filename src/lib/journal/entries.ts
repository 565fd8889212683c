// A journal is an append-only set of entries. Each character and each table is a journal.
import { formatNumber } from '../text/format';
import type { Impossible } from '../rules/working';
import type { Effect } from './effects';

export const LIMITS = { characters: 100, tables: 20, entries: 20_000, fileSize: 20_000_000 };

export interface Entry {
  id: string;
  /** A logical clock: one more than the highest turn in the journal when written. Ancestors therefore sort first. */
  turn: number;
  /** The ids of its parents. Absent in format 2, where each entry follows the one before it. */
  after?: string[];
  action: string;
  /** What happened, in plain words. */
  text: string;
  dice?: string;
  /** The site rolled all of its dice. */
  rolled?: true;
  /** The action's normalised inputs, used to match one event across copies. If absent, the effects are compared. */
  inputs?: string;
  /** The calculator and query that show its working, such as `throw/?level=3&roll=12`. */
  working?: string;
  /** It was meant to take a counter above its total. */
  exceeds?: true;
  /** The id of another journal that has an entry with this id, for the same event. They are undone together. */
  with?: string;
  effects: Effect[];
}

/** An entry that has not been added to a journal yet. */
export type NewEntry = Omit<Entry, 'turn' | 'after'>;

export interface Journal {
  id: string;
  /** A game system's id, or `table`. */
  system: string;
  /** In the order of `inOrder`. */
  entries: Entry[];
}

/** The latest entries of a journal, as sent in a chat message. It merges only into a copy that has the rest. */
export interface Excerpt extends Journal {
  /** The ids of the latest omitted entries, and the total number omitted. */
  follows?: { ids: string[]; count: number };
}

export const TOO_MANY_ENTRIES: Impossible = {
  impossible: `A journal holds at most ${formatNumber(LIMITS.entries)} entries. Make a new character from this one’s numbers.`,
};

/** About 56 random bits. An id starts with a letter, so it cannot be mistaken for a position in a list. */
export function newId(): string {
  // eslint-disable-next-line no-restricted-globals -- An id is the one thing that the core draws at random.
  const draws = [...crypto.getRandomValues(new Uint32Array(11))];
  return draws.map((draw, index) => (index === 0 ? 10 + (draw % 26) : draw % 36).toString(36)).join('');
}

/** The canonical order for storage. The replay works out the order in game time. */
export const inOrder = (entries: readonly Entry[]) =>
  entries.toSorted((a, b) => a.turn - b.turn || (a.id < b.id ? -1 : 1));

/** Returns the parent ids of each entry. */
export function parentsOf(entries: readonly Entry[]): (readonly string[])[] {
  let chained: string[] = [];
  return entries.map(({ id, after }) => {
    // Entries of format 2 form a chain from the journal's first entry, whichever format that entry has.
    if (after?.length || (after && chained.length > 0)) return after;
    const parents = chained;
    chained = [id];
    return parents;
  });
}

/** Returns the ids of the entries that have no children. There can be several after a merge. */
export function latestOf(entries: readonly Entry[]): string[] {
  const followed = new Set(parentsOf(entries).flat());
  return entries.flatMap(({ id }) => (followed.has(id) ? [] : id));
}

/** Sets `turn` and `after` so that `added` form a chain after `entries`, which may be just a journal's tail. */
export function chainedAfter(
  entries: readonly Entry[],
  added: readonly NewEntry[],
  latest = latestOf(entries),
): Entry[] {
  const turn = entries.at(-1)?.turn ?? 0;
  return added.map((entry, index) => {
    const previous = added[index - 1];
    return { ...entry, turn: turn + index + 1, after: previous ? [previous.id] : latest };
  });
}

export function entriesNotIn(known: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const ids = new Set(known.map(({ id }) => id));
  return entries.filter(({ id }) => !ids.has(id));
}

/** Returns up to `count` latest entries. Format 2 entries name no parents, so only a whole journal has them. */
export function excerptOf({ entries, ...journal }: Journal, count: number): Excerpt {
  if (count >= entries.length) return { ...journal, entries };
  const start = Math.max(entries.length - count, entries.findLastIndex(({ after }) => !after) + 1);
  return {
    ...journal,
    entries: entries.slice(start),
    follows: { ids: latestOf(entries.slice(0, start)), count: start },
  };
}
