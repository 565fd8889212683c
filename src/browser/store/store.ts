import { EMPTY, type Fault, type Reading, type Stored } from './format';
import { exclusively } from './lock';
import { STORE_KEY, storedText } from './slot';

const BLOCKED: Fault = { cause: 'blocked', message: 'This browser blocks storage for this site.' };
const FULL: Fault = { cause: 'full', message: 'This browser’s storage for this site is full.' };

type Parse = typeof import('./parse').parseStored;
const loadParser = async (): Promise<Parse> => (await import('./parse')).parseStored;

function readWith(parse: Parse): Reading {
  const text = storedText();
  if (text === undefined) return { fault: BLOCKED };
  return text === null ? { data: EMPTY } : parse(text, 'The data saved on this device');
}

/** The latest stored data, or why it cannot be read. The schema is fetched only when there is something to check. */
export async function readStore(): Promise<Reading> {
  const text = storedText();
  if (text === undefined) return { fault: BLOCKED };
  return text === null ? { data: EMPTY } : readWith(await loadParser());
}

/** Calls back now, and after each change in this tab or another. Returns a function that stops it. */
export function watchStore(listener: (reading: Reading) => void): () => void {
  const reread = () => void readStore().then(listener);
  const onStorage = ({ key }: StorageEvent) => (key === STORE_KEY || key === null) && reread();
  // A page that Back restores has missed the events of its absence.
  const onShow = ({ persisted }: PageTransitionEvent) => persisted && reread();
  addEventListener('storage', onStorage);
  addEventListener('pageshow', onShow);
  reread();
  return () => {
    removeEventListener('storage', onStorage);
    removeEventListener('pageshow', onShow);
  };
}

function write(data: Stored): Fault | undefined {
  try {
    localStorage.setItem(STORE_KEY, JSON.stringify(data));
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: STORE_KEY }));
  return undefined;
}

/**
 * Applies a change to whatever is stored at that moment, so that no tab writes back an old copy.
 * Returns the fault if nothing was saved. Data that cannot be read is never written over.
 */
export async function changeStore(change: (data: Stored) => Stored): Promise<Fault | undefined> {
  const parse = await loadParser();
  return exclusively(() => {
    const before = readWith(parse);
    if (before.fault) return before.fault;
    const after = parse(JSON.stringify(change(before.data)), 'With this change, the data');
    return after.fault ?? write(after.data);
  });
}

/** Discards what is stored, readable or not. Only for a reader who has asked for exactly that. */
export function startAfresh(): Promise<Fault | undefined> {
  return exclusively(() => write(EMPTY));
}
