import { loadLate } from '../late';
import { EMPTY, type Fault, type LoadResult, type Stored } from './format';
import { STORE_KEY, storedText } from './slot';

export const BLOCKED: Fault = { cause: 'blocked', message: 'This browser blocks storage for this site.' };

type Parser = typeof import('./parse');
let parser: Parser | undefined;

/** Once it has come it is not asked for again, as a page that is closing cannot wait for an import. */
export const loadParser = async (): Promise<Parser> =>
  (parser ??= await loadLate('your saved data', () => import('./parse')));

/** The text last read or written here. It is checked once, and views can tell by identity which lists have changed. */
let known: { text: string; loaded: LoadResult } | undefined;

export function noteWritten(text: string, data: Stored): void {
  known = { text, loaded: { data } };
}

export function readWith({ parseStored }: Parser): LoadResult {
  const text = storedText();
  if (text === undefined) return { fault: BLOCKED };
  if (text === null) return { data: EMPTY };
  if (known?.text !== text) known = { text, loaded: parseStored(text, 'The data saved on this device') };
  return known.loaded;
}

/** The latest stored data, or why it cannot be read. The schema is fetched only when there is something to check. */
export async function readStore(): Promise<LoadResult> {
  const text = storedText();
  if (text === undefined) return { fault: BLOCKED };
  return text === null ? { data: EMPTY } : readWith(await loadParser());
}

/** Calls back now, and after each change in this tab or another. Returns a function that stops it. */
export function watchStore(listener: (loaded: LoadResult) => void): () => void {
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
