// The IndexedDB schema and transactions. Opening a journal of any length reads only its header and checkpoint.
import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import type { Checkpoint } from '../../lib/journal/checkpoint';
import { type Entry, newId } from '../../lib/journal/entries';
import { RELOAD, showToast } from '../ui/toast';
import { readLocalCache, DATABASE, FIRST_RELEASE_KEY, writeLocalCache, SWITCHES_COPY, tellThisTab } from './presence';

/** Metadata about a journal that stays on this device. */
export interface DeviceMetadata {
  /** When it was added to this device, in epoch milliseconds. Used only for sorting. */
  arrived: number;
  /** When it was last sent or exported, in epoch milliseconds. */
  sentAt?: number;
  /** The entries written here since then: how many, and the ids of the recent ones. */
  unsent: { count: number; ids: string[] };
}

export interface JournalHeader extends DeviceMetadata {
  id: string;
  system: string;
  /** Changes with every write, so that a tab can tell whether its cached replay is current. */
  revision: string;
  /** The entries since the checkpoint. */
  recent: readonly Entry[];
}

interface Schema extends DBSchema {
  heads: { key: string; value: JournalHeader };
  /** The entries before the checkpoint, by the journal's id and the number of entries before the page. */
  pages: { key: [journal: string, start: number]; value: readonly Entry[] };
  /** A cache. `edition` identifies the build that computed it. */
  checkpoints: { key: string; value: Checkpoint & { edition: string } };
  records: { key: string; value: unknown };
}

const STORES = ['heads', 'pages', 'checkpoints', 'records'] as const;

type Mode = 'readonly' | 'readwrite';
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Schema, typeof STORES, M>;

/** The key of a random id, which reveals when the database has been erased and recreated. */
export const STORE_ID = 'store';

let connection: ReturnType<typeof connect> | undefined;

function connect() {
  const opening = openDB<Schema>(DATABASE, 1, {
    upgrade(database) {
      database.createObjectStore('heads', { keyPath: 'id' });
      database.createObjectStore('pages');
      database.createObjectStore('checkpoints');
      void database.createObjectStore('records').put(newId(), STORE_ID);
      if (!readLocalCache(FIRST_RELEASE_KEY)) writeLocalCache(SWITCHES_COPY, JSON.stringify({ switches: {} }));
    },
    blocking: () => void opening.then((database) => database.close()),
    // The browser has closed the connection, as it does when it erases the site's data.
    terminated: () => tellThisTab(),
  });
  return opening;
}

/** Runs `work` in one transaction and resolves once it commits. `work` must await only its own requests. */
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
  // An aborted transaction's error is more specific than that of the request which it interrupted.
  if (result.status === 'rejected') throw stores.error ?? result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}

export const pagesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

const FAILURES: Partial<Record<string, string>> = {
  QuotaExceededError: 'This device’s storage is full. Free some room, and try again.',
  VersionError: 'A newer edition of the site has saved your data. Reload this page.',
  // Safari reports a lost connection with this error, and then fails every attempt until the page is reloaded.
  UnknownError: 'This page has lost its connection to the browser’s storage. Reload it: nothing saved is lost.',
};

export const needsReload = (error: unknown) => ['VersionError', 'UnknownError'].includes((error as Error).name);

/** Returns a message for the reader that explains a storage error. */
export function describeFailure(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'Error'
    ? message
    : (FAILURES[name] ?? 'This browser does not allow the site to store anything just now.');
}

/** Shows a storage error in a toast. `prefix` says what failed, such as "Not saved." */
export function showStorageError(prefix: string, error: unknown): undefined {
  showToast(`${prefix} ${describeFailure(error)}`.trim(), needsReload(error) ? RELOAD : undefined);
}

/** Awaits a write. If it fails, shows the error and resolves to undefined. */
export const saving = <T>(change: Promise<T>) => change.catch((error) => showStorageError('Not saved.', error));
