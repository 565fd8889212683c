// The only code that writes to the browser's history.
//
// An open modal dialog has its own history entry, so that Back closes it without leaving the page. Changes to that
// entry are copied to the page's entry when the dialog closes, so Back never restores an older URL.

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
/** A copy of the current entry, because a `popstate` handler cannot read the entry that was just left. */
let latest: Rewrite = {};
/** Pending while `history.back()` is leaving a dialog's entry. */
let leaving: Promise<void> | undefined;
let finishLeaving: (() => void) | undefined;

/**
 * Updates the given parts of the current history entry, merging `state`. After 100 calls in a few seconds Safari throws
 * and Chromium ignores the call, so it is retried until it succeeds.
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
function syncDialogEntry(): void {
  const [isOpen, hasEntry] = [openDialogs().length > 0, history.state?.entry === 'dialog'];
  if (leaving || isOpen === hasEntry) return;
  if (hasEntry) {
    leaving = new Promise((resolve) => {
      finishLeaving = () => resolve((leaving = undefined));
      setTimeout((waited) => waited === finishLeaving && finishLeaving?.(), RETRY_MS, finishLeaving);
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

/** Shows a modal dialog with its own history entry. Always use this instead of `dialog.showModal()`. */
export function showModal(dialog: HTMLDialogElement): void {
  dialog.addEventListener('close', syncDialogEntry);
  dialog.showModal();
  syncDialogEntry();
}

/** Closes any open dialogs. Resolves once their history entry has been removed. */
export function closeDialogs(): Promise<void> | undefined {
  for (const dialog of openDialogs()) dialog.close();
  syncDialogEntry();
  return leaving;
}

let isDialogStep = false;

function onPopState(event: PopStateEvent): void {
  const entry = event.state?.entry;
  const isBack = entry === 'beneath' && (latest.state as typeof event.state)?.entry === 'dialog';
  isDialogStep = isBack || entry === 'dialog';
  if (!leaving) for (const dialog of openDialogs()) dialog.close();
  finishLeaving?.();
  if (isBack) event.stopImmediatePropagation();
  if (isDialogStep) rewriteEntry(merged(merged(latest, pending), { state: { entry } }));
  else latest = currentEntry();
  setTimeout(() => {
    history.scrollRestoration = 'auto';
    // Forward may have led to a closed dialog's entry, or another dialog may have opened meanwhile.
    syncDialogEntry();
  });
}

if (!import.meta.env.SSR) {
  latest = currentEntry();
  // These listen in the capture phase, to stop other listeners from treating a dialog's closing as navigation.
  addEventListener('popstate', onPopState, true);
  addEventListener('hashchange', (event) => isDialogStep && event.stopImmediatePropagation(), true);
  // A reload leaves a dialog's entry behind.
  addEventListener('pageshow', syncDialogEntry);
}
