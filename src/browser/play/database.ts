// How journals lie in IndexedDB. A sheet opens and acts on its head alone, however long its journal is.
import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import type { Character, Entry } from '../../lib/journal/entries';
import type { JournalLine } from '../../lib/play/journal';
import type { State } from '../../lib/journal/state';

/** What a journal comes to. It can always be worked out again. */
export interface Digest {
  state: State;
  count: number;
  turn: number;
  /** The latest entries, oldest first. */
  recent: JournalLine[];
  /** The code that worked it out. */
  edition: string;
}

/** A digest, with what only this device knows of the character. */
export interface Head extends Digest, Pick<Character, 'id' | 'system'> {
  /** When it came to this device, by the wall clock. It only orders the list. */
  arrived: number;
  /** When a copy last left, or the same copy came, and with how many entries. */
  sent?: { at: number; count: number };
  /** After a merge in which both copies had moved on: the ids that only each had, until the player has looked. */
  runs?: { mine: string[]; theirs: string[] };
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  /** A journal's entries as they arrived, so many to a page. */
  pages: { key: [character: string, page: number]; value: Entry[] };
}

type Mode = 'readonly' | 'readwrite';
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Schema, ['heads', 'pages'], M>;

const NAME = 'spirit-codex';
const PAGE = 200;

let connection: ReturnType<typeof connect> | undefined;

function connect() {
  const opening = openDB<Schema>(NAME, 1, {
    upgrade(database) {
      database.createObjectStore('heads', { keyPath: 'id' });
      database.createObjectStore('pages');
    },
    blocking: () => void opening.then((database) => database.close()),
  });
  return opening;
}

/** Runs `work` as one transaction, and ends when that is safely written. Await nothing else inside it. */
export async function transact<M extends Mode, T>(mode: M, work: (stores: Transaction<M>) => Promise<T>): Promise<T> {
  let stores: Transaction<M>;
  try {
    stores = (await (connection ??= connect())).transaction(['heads', 'pages'], mode);
  } catch {
    // Safari drops the connection of a tab that has slept, and so does clearing the site's data.
    stores = (await (connection = connect())).transaction(['heads', 'pages'], mode);
  }
  const working = work(stores).catch((error) => {
    if (!stores.error && mode === 'readwrite') stores.abort();
    throw error;
  });
  return (await Promise.all([working, stores.done]))[0];
}

export const pagesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function readEntries(stores: Transaction, id: string): Promise<Entry[]> {
  return (await stores.objectStore('pages').getAll(pagesOf(id))).flat();
}

/** `count` is how many the journal holds already. */
export async function appendEntries(stores: Transaction<'readwrite'>, id: string, count: number, added: Entry[]) {
  const pages = stores.objectStore('pages');
  const first = Math.floor(count / PAGE);
  const entries = [...((await pages.get([id, first])) ?? []), ...added];
  for (let page = 0; page * PAGE < entries.length; page++) {
    await pages.put(entries.slice(page * PAGE, (page + 1) * PAGE), [id, first + page]);
  }
}

/** Why characters cannot be read or saved, for the player. */
export function describeFailure(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'QuotaExceededError') return 'This device’s storage is full. Free some room, and try again.';
  if (name === 'VersionError') return 'A newer edition of the site has saved your characters. Update this page.';
  return name === 'Error' ? message : 'This browser does not allow the site to store characters just now.';
}
