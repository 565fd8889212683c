// The only code that writes to the browser's history.
//
// An open modal dialog has a history entry of its own, so that Back closes it and stays on the page. Whatever is written
// to that entry is carried back to the page's entry when the dialog closes, so Back never brings an older address.

const RETRY_MS = 1000;

interface Rewrite {
  query?: string;
  hash?: string;
  state?: object;
}

const merged = (older: Rewrite, newer: Rewrite): Rewrite => ({
  ...older,
  ...newer,
  state: { ...older.state, ...newer.state },
});
const currentEntry = (): Rewrite => ({ query: location.search, hash: location.hash, state: history.state });
const openDialogs = () => document.querySelectorAll<HTMLDialogElement>('dialog:modal');

/** Changes that the browser has yet to accept. */
let pending: Rewrite = {};
let retry: ReturnType<typeof setTimeout> | undefined;
/** The entry as it was last seen, which `popstate` no longer shows. */
let latest: Rewrite = {};
/** Set while `history.back()` is on its way out of a dialog's entry. */
let leaving: Promise<void> | undefined;
let hasLeft: (() => void) | undefined;

/**
 * Rewrites the given parts of this history entry, and adds to its state. Past 100 calls in a few seconds Safari throws
 * and Chromium ignores the call, so it is repeated until it holds.
 */
export function rewriteEntry(change: Rewrite): void {
  clearTimeout(retry);
  pending = merged(pending, change);
  const { query, hash, state } = merged(currentEntry(), pending);
  const wanted = new URL(location.pathname + query + hash, location.href).href;
  try {
    if (!leaving) history.replaceState(state, '', wanted);
    latest = currentEntry();
    if (!leaving && location.href === wanted) return void (pending = {});
  } catch {
    // Tried again below.
  }
  retry = setTimeout(() => rewriteEntry({}), RETRY_MS);
}

/** Adds a history entry if a dialog is open without one, and drops the entry of a dialog that has closed. */
function followDialogs(): void {
  const [isOpen, hasEntry] = [openDialogs().length > 0, history.state?.entry === 'dialog'];
  if (leaving || isOpen === hasEntry) return;
  if (hasEntry) {
    leaving = new Promise((resolve) => {
      hasLeft = () => resolve((leaving = undefined));
      setTimeout((waited) => waited === hasLeft && hasLeft?.(), RETRY_MS, hasLeft);
    });
    return history.back();
  }
  try {
    history.replaceState({ ...history.state, entry: 'beneath' }, '');
    // Closing the dialog must not scroll the page back to where it was.
    history.scrollRestoration = 'manual';
    history.pushState({ ...history.state, entry: 'dialog' }, '');
  } catch {
    // Past Safari's limit the dialog still works, though Back then leaves the page.
  }
  history.scrollRestoration = 'auto';
  latest = currentEntry();
}

/** The one way to show a modal dialog. */
export function showModal(dialog: HTMLDialogElement): void {
  dialog.addEventListener('close', followDialogs);
  dialog.showModal();
  followDialogs();
}

/** Resolves when the history entry of any open dialog has gone too. */
export function closeDialogs(): Promise<void> | undefined {
  for (const dialog of openDialogs()) dialog.close();
  followDialogs();
  return leaving;
}

let isDialogStep = false;

function onPopState(event: PopStateEvent): void {
  const entry = event.state?.entry;
  const isBack = entry === 'beneath' && (latest.state as typeof event.state)?.entry === 'dialog';
  isDialogStep = isBack || entry === 'dialog';
  if (!leaving) for (const dialog of openDialogs()) dialog.close();
  hasLeft?.();
  if (isBack) event.stopImmediatePropagation();
  if (isDialogStep) rewriteEntry(merged(merged(latest, pending), { state: { entry } }));
  else latest = currentEntry();
  setTimeout(() => {
    history.scrollRestoration = 'auto';
    // Forward may have led to a closed dialog's entry, or another dialog may have opened meanwhile.
    followDialogs();
  });
}

if (!import.meta.env.SSR) {
  latest = currentEntry();
  // These two capture, so that the rest of the page does not take the closing of a dialog for a change of address.
  addEventListener('popstate', onPopState, true);
  addEventListener('hashchange', (event) => isDialogStep && event.stopImmediatePropagation(), true);
  // A reload leaves a dialog's entry behind.
  addEventListener('pageshow', followDialogs);
}
