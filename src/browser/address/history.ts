// The one way to rewrite the address. This much is in every page's script; `dialog-history.ts` loads with a dialog.

export const RETRY_MS = 1000;

interface Rewrite {
  query?: string;
  hash?: string;
  state?: object;
}

export const merged = (older: Rewrite, newer: Rewrite): Rewrite => ({
  ...older,
  ...newer,
  state: { ...older.state, ...newer.state },
});
export const currentEntry = (): Rewrite => ({ query: location.search, hash: location.hash, state: history.state });

export const rewriting: {
  /** Changes that the browser has yet to accept. */
  pending: Rewrite;
  /** A copy of the current entry, because a `popstate` handler cannot read the entry that was just left. */
  latest: Rewrite;
  /** Set while `history.back()` is leaving a dialog's entry. Changes wait for the entry beneath it. */
  isPaused?: boolean;
  /** Hears of `popstate` and `hashchange` before the rest of the page does. */
  onStep?(event: Event): void;
} = { pending: {}, latest: {} };

if (!import.meta.env.SSR) {
  for (const step of ['popstate', 'hashchange']) addEventListener(step, (event) => rewriting.onStep?.(event));
}

let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Updates the given parts of the current history entry, merging `state`. After 100 calls in a few seconds Safari throws
 * and Chromium ignores the call, so it is retried until it succeeds.
 */
export function rewriteEntry(change: Rewrite): void {
  clearTimeout(retry);
  const { query, hash, state } = merged(currentEntry(), (rewriting.pending = merged(rewriting.pending, change)));
  const wanted = new URL(location.pathname + query + hash, location.href).href;
  try {
    if (!rewriting.isPaused) {
      history.replaceState(state, '', wanted);
      rewriting.latest = currentEntry();
      if (location.href === wanted) return void (rewriting.pending = {});
    }
  } catch {
    // Tried again below.
  }
  retry = setTimeout(() => rewriteEntry({}), RETRY_MS);
}

/** Gives the open dialog a history entry, unless it has one. */
export function addDialogEntry(): void {
  if (rewriting.isPaused || history.state?.entry === 'dialog') return;
  try {
    history.replaceState({ ...history.state, entry: 'beneath' }, '');
    // Closing the dialog must not scroll the page back to where it was.
    history.scrollRestoration = 'manual';
    history.pushState({ ...history.state, entry: 'dialog' }, '');
  } catch {
    // Past Safari's limit the dialog still works, though Back then leaves the page.
  }
  history.scrollRestoration = 'auto';
}
