// The one database, and how a journal lies in it. Opening one reads its head and checkpoint alone, however long it is.
import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import type { Checkpoint } from '../../lib/journal/checkpoint';
import { type Entry, newId } from '../../lib/journal/entries';
import { RELOAD, showToast } from '../ui/toast';
import { copyOf, DATABASE, EARLIER, setCopy, SWITCHES_COPY, tellThisTab } from './presence';

/** What only this device knows of a journal. */
export interface Keeping {
  /** When it came to this device, by the wall clock. It only orders lists. */
  arrived: number;
  /** When a copy last left the device. */
  sentAt?: number;
  /** The entries written here since then: how many, and the ids of the recent ones. */
  unsent: { count: number; ids: string[] };
}

export interface StoredHead extends Keeping {
  id: string;
  system: string;
  /** Changes with every write, so that a tab can tell whether what it has replayed is current. */
  revision: string;
  /** The entries since the checkpoint. */
  recent: readonly Entry[];
}

interface Schema extends DBSchema {
  heads: { key: string; value: StoredHead };
  /** The entries before the checkpoint, by the journal's id and the number of entries before the page. */
  pages: { key: [journal: string, start: number]; value: readonly Entry[] };
  /** Only a cache. `edition` identifies the code that worked it out. */
  checkpoints: { key: string; value: Checkpoint & { edition: string } };
  records: { key: string; value: unknown };
}

const STORES = ['heads', 'pages', 'checkpoints', 'records'] as const;

type Mode = 'readonly' | 'readwrite';
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Schema, typeof STORES, M>;

/** The record that tells this database from the one that takes its place after an erasure. */
export const STORE_ID = 'store';

let connection: ReturnType<typeof connect> | undefined;

function connect() {
  const opening = openDB<Schema>(DATABASE, 1, {
    upgrade(database) {
      database.createObjectStore('heads', { keyPath: 'id' });
      database.createObjectStore('pages');
      database.createObjectStore('checkpoints');
      void database.createObjectStore('records').put(newId(), STORE_ID);
      if (!copyOf(EARLIER)) setCopy(SWITCHES_COPY, JSON.stringify({ switches: {} }));
    },
    blocking: () => void opening.then((database) => database.close()),
    // The browser has closed the connection, as it does when it erases the site's data.
    terminated: () => tellThisTab(),
  });
  return opening;
}

/** Runs `work` as one transaction, and ends when that is safely written. Await nothing else inside it. */
export async function transact<M extends Mode, T>(mode: M, work: (stores: Transaction<M>) => Promise<T>): Promise<T> {
  let stores: Transaction<M>;
  try {
    stores = (await (connection ??= connect())).transaction(STORES, mode);
  } catch {
    // Safari drops the connection of a tab that has slept, and so does clearing the site's data.
    stores = (await (connection = connect())).transaction(STORES, mode);
  }
  const working = work(stores).catch((error) => {
    try {
      if (mode === 'readwrite') stores.abort();
    } catch {
      // The failure has ended the transaction already.
    }
    throw error;
  });
  const [result, done] = await Promise.allSettled([working, stores.done]);
  // An aborted transaction knows the cause better than the request that it cut short.
  if (result.status === 'rejected') throw stores.error ?? result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}

export const pagesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

const FAILURES: Partial<Record<string, string>> = {
  QuotaExceededError: 'This device’s storage is full. Free some room, and try again.',
  VersionError: 'A newer edition of the site has saved your data. Reload this page.',
  // Safari reports a lost connection so, and then fails every attempt until the page is reloaded.
  UnknownError: 'This page has lost its connection to the browser’s storage. Reload it: nothing saved is lost.',
};

export const needsReload = (error: unknown) => ['VersionError', 'UnknownError'].includes((error as Error).name);

/** Why the store cannot be read or written, for the reader. */
export function describeFailure(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'Error'
    ? message
    : (FAILURES[name] ?? 'This browser does not allow the site to store anything just now.');
}

/** `lead` says what was lost: "Not saved." */
export function tellFailure(lead: string, error: unknown): undefined {
  showToast(`${lead} ${describeFailure(error)}`.trim(), needsReload(error) ? RELOAD : undefined);
}

/** Waits for a change to the store, and says why if it fails. */
export const saving = <T>(change: Promise<T>) => change.catch((error) => tellFailure('Not saved.', error));
