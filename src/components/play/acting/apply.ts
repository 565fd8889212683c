// Saving a change to a character, and saying so.
import { act, type Applied, undoEntry } from '../../../browser/play/characters';
import { describeFailure, type Head } from '../../../browser/play/database';
import '../../../browser/taps';
import { showToast } from '../../../browser/toast';
import type { Actor } from '../../../lib/play/action';
import type { Obstacle, Proposal } from '../../../lib/play/proposal';

/** The journal can always undo it, so the offer need not stay. */
const OFFER_MS = 8000;

/** Runs a change to stored characters, and says why if it fails. */
export function saving<T>(change: Promise<T>): Promise<T | undefined> {
  return change.catch((error) => void showToast(`Not saved. ${describeFailure(error)}`));
}

export const undo = (head: Head, entry: string) => saving(undoEntry(head, entry));

export function offerUndo(message: string, run: () => unknown): void {
  const toast = showToast(message, { label: 'Undo', run });
  setTimeout(() => toast.contains(document.activeElement) || toast.remove(), OFFER_MS);
}

/** Ends once the entry is stored, or with why it is not. */
export function apply(
  head: Head,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | Obstacle> {
  return act(head, action, propose).catch((error) => ({ impossible: `Not saved. ${describeFailure(error)}` }));
}
