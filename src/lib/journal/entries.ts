// A character is a journal: entries that are only ever added. All else is worked out from them.
import { formatNumber } from '../format';
import type { Impossible } from '../working';
import type { Effect } from './effects';

export const PLAY_LIMITS = { characters: 100, entries: 20_000, fileSize: 20_000_000 };

export interface Entry {
  id: string;
  /** One more than the highest that its author had seen. With the id, it gives the order that every device agrees on. */
  turn: number;
  action: string;
  /** What happened, in plain words. */
  text: string;
  dice?: string;
  effects: Effect[];
}

export interface Character {
  id: string;
  system: string;
  /** In order. */
  entries: Entry[];
}

export const TOO_MANY_ENTRIES: Impossible = {
  impossible: `A journal holds at most ${formatNumber(PLAY_LIMITS.entries)} entries. Make a new character from this one’s numbers.`,
};

/** About 56 random bits. It starts with a letter, so it is never taken for a place in a list. */
export function newId(): string {
  // eslint-disable-next-line no-restricted-globals -- An id is the one thing that the core draws at random.
  const draws = [...crypto.getRandomValues(new Uint32Array(11))];
  return draws.map((draw, index) => (index === 0 ? 10 + (draw % 26) : draw % 36).toString(36)).join('');
}

export const inOrder = (entries: readonly Entry[]) =>
  entries.toSorted((a, b) => a.turn - b.turn || (a.id < b.id ? -1 : 1));

export const nextTurn = ({ entries }: Character) => (entries.at(-1)?.turn ?? 0) + 1;

export function withEntry(character: Character, entry: Entry): Character | Impossible {
  if (character.entries.length >= PLAY_LIMITS.entries) return TOO_MANY_ENTRIES;
  return { ...character, entries: [...character.entries, entry] };
}

/** The entries of `copy` that `other` lacks. */
export function entriesOnlyIn(copy: Character, other: Character): Entry[] {
  const known = new Set(other.entries.map(({ id }) => id));
  return copy.entries.filter(({ id }) => !known.has(id));
}

/** Every entry that either copy has. */
export function merge(mine: Character, theirs: Character): Character | Impossible {
  if (mine.id !== theirs.id || mine.system !== theirs.system) {
    return { impossible: 'These are two different characters. Only copies of one character merge.' };
  }
  const entries = inOrder([...mine.entries, ...entriesOnlyIn(theirs, mine)]);
  return entries.length > PLAY_LIMITS.entries ? TOO_MANY_ENTRIES : { ...mine, entries };
}
