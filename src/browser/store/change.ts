import { EMPTY, type Fault, type Stored } from './format';
import { exclusively } from './lock';
import { STORE_KEY } from './slot';
import { BLOCKED, loadParser, noteWritten, readWith } from './store';

const FULL: Fault = { cause: 'full', message: 'This browser’s storage for this site is full.' };

function write(data: Stored, text = JSON.stringify(data)): Fault | undefined {
  try {
    localStorage.setItem(STORE_KEY, text);
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
  }
  noteWritten(text, data);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: STORE_KEY }));
  return undefined;
}

/**
 * Applies a change to whatever is stored at that moment, so that no tab writes back an old copy.
 * Returns the fault if nothing was saved. Data that cannot be read is never written over.
 */
export async function changeStore(change: (data: Stored) => Stored): Promise<Fault | undefined> {
  const parser = await loadParser();
  return exclusively(() => {
    const before = readWith(parser);
    if (before.fault) return before.fault;
    const after = parser.checkChange(before.data, change(before.data));
    return after.fault ?? write(after.data, after.text);
  });
}

/** Discards what is stored, readable or not. Only for a reader who has asked for exactly that. */
export function startAfresh(): Promise<Fault | undefined> {
  return exclusively(() => write(EMPTY));
}
