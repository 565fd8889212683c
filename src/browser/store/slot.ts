// All of the store that a page needs before it knows of anything to read.

/** Permanent: where the data stands in localStorage. */
export const STORE_KEY = 'spirit-codex';

/** Null when nothing is stored, and undefined when the browser blocks storage. */
export function storedText(): string | null | undefined {
  try {
    return localStorage.getItem(STORE_KEY);
  } catch {
    return undefined;
  }
}

declare global {
  interface WindowEventMap {
    /** The reader has chosen a ruling on this very page, whether or not it can be saved. */
    'ruling-chosen': CustomEvent<Record<string, string>>;
  }
}
