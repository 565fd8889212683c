// All of the store that a page needs before it knows of anything to read.

/** Permanent: the one key in localStorage. */
export const STORE_KEY = 'spirit-codex';

/** Null when nothing is stored, and undefined when the browser blocks storage. */
export function storedText(): string | null | undefined {
  try {
    return localStorage.getItem(STORE_KEY);
  } catch {
    return undefined;
  }
}
