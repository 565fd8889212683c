// The toast that offers to undo the latest write to one or more journals.
import { showToast } from '../ui/toast';
import '../ui/double-tap';
import { describeFailure, showStorageError } from './database';
import type { LoadedJournal } from './loaded-journal';
import { changeStore } from './journals';

export interface Written {
  journal: Pick<LoadedJournal, 'id' | 'system'>;
  entry: string;
}

interface Offer {
  message: string;
  undo(): Promise<unknown>;
  /** Set when the control that had the focus may be gone. */
  takesFocus?: boolean;
}

/** On a sheet the toast can time out, because any entry can still be undone from the journal. */
const BRIEFLY_MS = 8000;

/** The changes made on this page that can still be undone, oldest first. */
const offers: Offer[] = [];

/** Undoes all the entries in one transaction. */
async function undoAll(written: readonly Written[]): Promise<void> {
  const systems = written.map(({ journal }) => journal.system);
  await changeStore(systems, async (store) => {
    for (const { journal, entry } of written) if (await store.open(journal.id)) await store.undo(journal.id, entry);
  });
}

function showLatest(prefix = ''): void {
  const offer = offers.at(-1);
  if (!offer) return void showToast('Undone.');
  const undone = () => (offers.splice(offers.indexOf(offer), 1), showLatest('Undone. Before that: '));
  const run = () => offer.undo().then(undone, (error) => showLatest(`Not undone. ${describeFailure(error)} `));
  showToast(prefix + offer.message, { label: 'Undo', run, takesFocus: offer.takesFocus });
}

/** Shows a toast with Undo. After an undo, the previous change made on this page is offered. */
export function offerUndo(message: string, written: readonly Written[], { takesFocus = false } = {}): void {
  offers.push({ message, undo: () => undoAll(written), takesFocus });
  showLatest();
}

/** Like `offerUndo`, for a deletion that no journal records. */
export function offerToPutBack(message: string, undo: Offer['undo']): void {
  offers.push({ message, undo, takesFocus: true });
  showLatest();
}

export const undoOne = (written: Written) =>
  undoAll([written]).catch((error) => showStorageError('Not undone.', error));

export function offerUndoBriefly(message: string, written: Written): void {
  const toast = showToast(message, { label: 'Undo', run: () => undoOne(written) });
  setTimeout(() => toast.contains(document.activeElement) || toast.remove(), BRIEFLY_MS);
}
