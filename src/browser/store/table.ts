// Reads, watches and changes the table in use: its rulings, pins and cards.
import type { Values } from '../../lib/calculator/input';
import type { TableChange } from '../../lib/game-table/changes';
import { type GameTable, TABLE, tableOf } from '../../lib/game-table/table';
import type { PinInputs } from '../../lib/saving/records';
import type { Impossible } from '../../lib/rules/working';
import { showToast } from '../ui/toast';
import { orThrow } from './changes';
import { saving } from './database';
import type { LoadedJournal } from './loaded-journal';
import { changeStore, readStore } from './journals';
import { concernsTable, OPEN_TABLE, watchStore } from './presence';
import { putRecord } from './records';
import { cacheForFirstPaint, openTableIn, pinInputsKey, writeToTable } from './table-writing';
import { offerUndo } from './undo-offer';

export interface OpenTable extends GameTable {
  /** The loaded journal. Absent until something is saved to the table. */
  journal?: LoadedJournal;
}

export async function readTable(): Promise<OpenTable> {
  const { journal, state } = await readStore([TABLE], openTableIn);
  cacheForFirstPaint(state);
  return { ...tableOf(state), journal };
}

/** Calls `listener` initially and after each change, unless the read fails. Returns an unsubscribe function. */
export function watchTable(listener: (table: OpenTable) => void): () => void {
  const reread = () => void readTable().then(listener, console.warn);
  reread();
  return watchStore((change) => concernsTable(change) && reread());
}

type Write = (table: GameTable) => TableChange | Impossible;

/** If saving fails, shows the error and resolves to undefined. */
function write(change: Write, tableId?: string) {
  return saving(
    changeStore([TABLE], async (store) => {
      if (tableId && tableId !== (await store.record(OPEN_TABLE)))
        await store.setRecord(OPEN_TABLE, (await store.load(tableId)).id);
      const made = orThrow(change(tableOf((await openTableIn(store)).state)));
      return { text: made.text, journal: await writeToTable(store, made) };
    }),
  );
}

/** Calls `change` with the latest stored table and writes the result. Resolves to true on success. */
export async function changeTable(change: Write): Promise<boolean> {
  const written = await write(change);
  if (written?.journal) cacheForFirstPaint(written.journal.state);
  return Boolean(written);
}

/**
 * Like `changeTable`, but then shows a toast with Undo. `onSaved` runs first, so it can close a dialog. A dialog names the
 * table that it was opened on, because another tab may have opened another since.
 */
export async function changeTableUndoably(change: Write, onSaved?: () => void, tableId?: string): Promise<boolean> {
  const written = await write(change, tableId);
  if (!written) return false;
  const { text, journal } = written;
  onSaved?.();
  if (journal) cacheForFirstPaint(journal.state);
  if (journal) offerUndo(text, [{ journal, entry: journal.recent.at(-1)?.id ?? '' }], { takesFocus: true });
  else showToast(text);
  return true;
}

/** Resolves to the previous record. */
export const savePinInputs = (table: string, pin: string, values: Values) =>
  putRecord<PinInputs>(pinInputsKey(table, pin), { table, pin, at: new Date().toISOString(), values });
