// An open modal dialog has its own history entry, so that Back closes it without leaving the page. Changes to that
// entry are copied to the page's entry when the dialog closes, so Back never restores an older URL.
import { addDialogEntry, currentEntry, merged, RETRY_MS, rewriteEntry, rewriting } from './history';

const openDialogs = () => document.querySelectorAll<HTMLDialogElement>('dialog:modal');

/** Resolves once `history.back()` has left a dialog's entry. */
let leaving: Promise<void> | undefined;
let finishLeaving: (() => void) | undefined;

function leaveEntry(): void {
  rewriting.isPaused = true;
  leaving = new Promise((resolve) => {
    // A browser may ignore the call, and then no `popstate` follows.
    const giveUp = setTimeout(() => finishLeaving?.(), RETRY_MS);
    finishLeaving = () => {
      clearTimeout(giveUp);
      rewriting.isPaused = false;
      // After `popstate` the browser still applies the entry's fragment, which would undo a navigation made sooner.
      setTimeout(resolve);
    };
  });
  history.back();
}

/** Adds a history entry if a dialog is open without one, and drops the entry of a dialog that has closed. */
function followDialogs(): void {
  if (rewriting.isPaused) return;
  const [isOpen, hasEntry] = [openDialogs().length > 0, history.state?.entry === 'dialog'];
  if (isOpen) addDialogEntry();
  rewriting.latest = currentEntry();
  if (hasEntry && !isOpen) leaveEntry();
}

/** Makes Back close a modal dialog that has just been shown. */
export function closeOnBack(dialog: HTMLDialogElement): void {
  dialog.addEventListener('close', followDialogs);
  followDialogs();
}

/** Goes to an address, after closing any dialog, whose entry would otherwise stay in the history. */
export async function navigate(address: string): Promise<void> {
  for (const dialog of openDialogs()) dialog.close();
  followDialogs();
  await leaving;
  location.assign(address);
}

let isDialogStep = false;

function onPopState(event: PopStateEvent): void {
  const { latest, pending, isPaused } = rewriting;
  const entry = event.state?.entry;
  const isBack = entry === 'beneath' && (latest.state as typeof event.state)?.entry === 'dialog';
  isDialogStep = isBack || entry === 'dialog';
  if (!isPaused) for (const dialog of openDialogs()) dialog.close();
  finishLeaving?.();
  if (isBack) event.stopImmediatePropagation();
  if (isDialogStep) rewriteEntry(merged(merged(latest, pending), { state: { entry } }));
  else rewriting.latest = currentEntry();
  setTimeout(() => {
    history.scrollRestoration = 'auto';
    // Forward may have led to a closed dialog's entry, or another dialog may have opened meanwhile.
    followDialogs();
  });
}

if (!import.meta.env.SSR) {
  // The rest of the page must not take the closing of a dialog for a change of address.
  rewriting.onStep = (event) =>
    event instanceof PopStateEvent ? onPopState(event) : isDialogStep && event.stopImmediatePropagation();
  // A reload leaves a dialog's entry behind.
  followDialogs();
}
