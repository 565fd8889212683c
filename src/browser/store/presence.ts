// The minimal storage code that a page loads before it knows whether any data is stored.

/** This name must never change. */
export const DATABASE = 'spirit-codex-store';

/** The first release's database, and its key in localStorage. */
export const FIRST_RELEASE_KEY = 'spirit-codex';

/** localStorage is only a cache for the first paint. It holds the table's rulings and what is named below. */
export const SWITCHES_COPY = 'spirit-codex-switches';
export const HOUSE_RULES_FLAG = 'spirit-codex-house';
export const lastInputsKey = (calculator: string) => `spirit-codex-inputs:${calculator}`;
export const playingKey = (system: string) => `spirit-codex-playing:${system}`;

/** The key of the record that holds the id of the table in use. It is absent until something is saved. */
export const OPEN_TABLE = 'table';

export function readLocalCache(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Removes the old value first, so that a full localStorage cannot leave a stale one. */
export function writeLocalCache(key: string, text?: string): void {
  try {
    if (readLocalCache(key) === text) return;
    localStorage.removeItem(key);
    if (text !== undefined) localStorage.setItem(key, text);
  } catch {
    // The database has the original.
  }
}

/** Opens a database only if it exists, so that merely reading the site never creates one. */
export const openExisting = (name: string) =>
  new Promise<IDBDatabase | undefined>((resolve) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => (event.preventDefault(), resolve(undefined));
  }).catch(() => undefined);

/** Reads a string record without loading the rest of the store's code. */
export async function readTextRecord(key: string): Promise<string | undefined> {
  const database = await openExisting(DATABASE);
  const reading = new Promise<string | undefined>((resolve) => {
    const request = database?.transaction('records').objectStore('records').get(key);
    if (request) request.onsuccess = request.onerror = () => resolve(request.result);
    else resolve(undefined);
  });
  database?.close();
  return reading.catch(() => undefined);
}

export const hasTable = async () => Boolean(readLocalCache(FIRST_RELEASE_KEY) ?? (await readTextRecord(OPEN_TABLE)));

/** What has changed. With no `kind`, anything may have. */
export interface StoreChange {
  kind?: 'character' | 'table' | 'record';
  /** The journal's id, or the record's key. */
  id?: string;
  /** For a journal that was written. */
  revision?: string;
}

const watchers = new Set<(change: StoreChange) => void>();
let channel: BroadcastChannel | undefined;

export const tellThisTab = (change: StoreChange = {}) => watchers.forEach((watcher) => watcher(change));

function openChannel(): BroadcastChannel {
  if (!channel) {
    channel = new BroadcastChannel(DATABASE);
    channel.onmessage = ({ data }) => tellThisTab(data);
    // A page that slept, or that Back has restored, may have missed a message.
    document.addEventListener('visibilitychange', () => document.hidden || tellThisTab());
  }
  return channel;
}

/** Calls `watcher` after any change in any tab. Returns an unsubscribe function. */
export function watchStore(watcher: (change: StoreChange) => void): () => void {
  openChannel();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export const concernsTable = ({ kind, id }: StoreChange) => !kind || kind === 'table' || id === OPEN_TABLE;

export function announce(change: StoreChange): void {
  tellThisTab(change);
  openChannel().postMessage(change);
}

declare global {
  interface WindowEventMap {
    /** Fired when the reader chooses a ruling on this page, whether or not it can be saved. */
    'ruling-chosen': CustomEvent<Record<string, string>>;
  }
}
