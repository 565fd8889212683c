// A journal is a set of entries that only ever grows. A character is one, and so is a table.
import { formatNumber } from '../text/format';
import type { Impossible } from '../rules/working';
import type { Effect } from './effects';

export const LIMITS = { characters: 100, tables: 20, entries: 20_000, fileSize: 20_000_000 };

export interface Entry {
  id: string;
  /** One more than the highest that its author had seen, so that sorting by it puts an entry after all that it follows. */
  turn: number;
  /** The latest entries that its author had seen. Entries of format 2 have none: each follows the one before it. */
  after?: string[];
  action: string;
  /** What happened, in plain words. */
  text: string;
  dice?: string;
  /** The site rolled all of its dice. */
  rolled?: true;
  /** The action's inputs in a standard form, by which two copies recognise one event. Without them its effects serve. */
  inputs?: string;
  /** The calculator and query that show its working, such as `throw/?level=3&roll=12`. */
  working?: string;
  /** It was meant to take a counter above its total. */
  exceeds?: true;
  effects: Effect[];
}

/** An entry that has no place in a journal yet. */
export type NewEntry = Omit<Entry, 'turn' | 'after'>;

export interface Journal {
  id: string;
  /** A game system's id, or `table`. */
  system: string;
  /** In the order of `inOrder`. */
  entries: Entry[];
}

/** The latest entries of a journal, as a chat message holds them. It can only be added to a copy that has the rest. */
export interface Excerpt extends Journal {
  /** The latest of the entries that are left out, and how many those are. */
  follows?: { ids: string[]; count: number };
}

export const TOO_MANY_ENTRIES: Impossible = {
  impossible: `A journal holds at most ${formatNumber(LIMITS.entries)} entries. Make a new character from this one’s numbers.`,
};

/** About 56 random bits. It starts with a letter, so it is never taken for a place in a list. */
export function newId(): string {
  // eslint-disable-next-line no-restricted-globals -- An id is the one thing that the core draws at random.
  const draws = [...crypto.getRandomValues(new Uint32Array(11))];
  return draws.map((draw, index) => (index === 0 ? 10 + (draw % 26) : draw % 36).toString(36)).join('');
}

/** A standard order for storing. What happened first in the game is for the replay to work out. */
export const inOrder = (entries: readonly Entry[]) =>
  entries.toSorted((a, b) => a.turn - b.turn || (a.id < b.id ? -1 : 1));

/** For each entry, the ids of those that it directly follows. */
export function parentsOf(entries: readonly Entry[]): (readonly string[])[] {
  let chained: string[] = [];
  return entries.map(({ id, after }) => {
    // The chain of format 2 begins at the journal's first entry, whichever format wrote that.
    if (after?.length || (after && chained.length > 0)) return after;
    const parents = chained;
    chained = [id];
    return parents;
  });
}

/** The ids of the entries that nothing follows. There are several after a merge. */
export function latestOf(entries: readonly Entry[]): string[] {
  const followed = new Set(parentsOf(entries).flat());
  return entries.flatMap(({ id }) => (followed.has(id) ? [] : id));
}

/** Places new entries, one after the other, after all of `entries`. The end of a journal will do for those. */
export function following(entries: readonly Entry[], added: readonly NewEntry[], latest = latestOf(entries)): Entry[] {
  const turn = entries.at(-1)?.turn ?? 0;
  return added.map((entry, index) => {
    const previous = added[index - 1];
    return { ...entry, turn: turn + index + 1, after: previous ? [previous.id] : latest };
  });
}

/** Those of `entries` that `known` lacks. */
export function entriesNotIn(known: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const ids = new Set(known.map(({ id }) => id));
  return entries.filter(({ id }) => !ids.has(id));
}

/** A journal's last `count` entries. Those of format 2 do not say what they follow, so an excerpt never begins among them. */
export function excerptOf({ entries, ...journal }: Journal, count: number): Excerpt {
  if (count >= entries.length) return { ...journal, entries };
  const start = Math.max(entries.length - count, entries.findLastIndex(({ after }) => !after) + 1);
  return {
    ...journal,
    entries: entries.slice(start),
    follows: { ids: latestOf(entries.slice(0, start)), count: start },
  };
}
