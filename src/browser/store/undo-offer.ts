// The one offer to take back what has just been written, in one journal or in several.
import { showToast } from '../ui/toast';
import '../ui/double-tap';
import { describeFailure, tellFailure } from './database';
import type { Head } from './heads';
import { changeStore } from './journals';

export interface Written {
  head: Pick<Head, 'id' | 'system'>;
  entry: string;
}

interface Offer {
  message: string;
  undo(): Promise<unknown>;
  /** Set when the control that had the focus may be gone. */
  takesFocus?: boolean;
}

/** A sheet's journal can always undo an entry, so there the offer need not stay. */
const BRIEFLY_MS = 8000;

/** This page's changes that can still be taken back, oldest first. */
const offers: Offer[] = [];

/** Takes all of them back, or none. */
async function undoAll(written: readonly Written[]): Promise<void> {
  const systems = written.map(({ head }) => head.system);
  await changeStore(systems, async (store) => {
    for (const { head, entry } of written) if (await store.open(head.id)) await store.undo(head.id, entry);
  });
}

function showLatest(lead = ''): void {
  const offer = offers.at(-1);
  if (!offer) return void showToast('Undone.');
  const undone = () => (offers.splice(offers.indexOf(offer), 1), showLatest('Undone. Before that: '));
  const run = () => offer.undo().then(undone, (error) => showLatest(`Not undone. ${describeFailure(error)} `));
  showToast(lead + offer.message, { label: 'Undo', run, takesFocus: offer.takesFocus });
}

/** Undo goes on back through this page's earlier offers. */
export function offerUndo(message: string, written: readonly Written[], { takesFocus = false } = {}): void {
  offers.push({ message, undo: () => undoAll(written), takesFocus });
  showLatest();
}

/** The same for a deletion that no journal records. */
export function offerToPutBack(message: string, undo: Offer['undo']): void {
  offers.push({ message, undo, takesFocus: true });
  showLatest();
}

export const undoOne = (written: Written) => undoAll([written]).catch((error) => tellFailure('Not undone.', error));

export function offerUndoBriefly(message: string, written: Written): void {
  const toast = showToast(message, { label: 'Undo', run: () => undoOne(written) });
  setTimeout(() => toast.contains(document.activeElement) || toast.remove(), BRIEFLY_MS);
}
