import { saving } from '../../browser/store/database';
import type { Head } from '../../browser/store/heads';
import { changeStore, readJournal } from '../../browser/store/journals';
import { OPEN_TABLE } from '../../browser/store/presence';
import { putRecord } from '../../browser/store/records';
import { showToast } from '../../browser/toast';
import { formatCount } from '../../lib/format';
import { TABLE, tableOf } from '../../lib/game-table/table';

function describe({ state }: Head, index: number): string {
  const { pins, named, kept } = tableOf(state);
  return `Table ${index + 1}: ${formatCount(pins.length, 'pin')}, ${named.length + kept.length} kept`;
}

async function deleteTable(table: Head, next: Head | undefined): Promise<void> {
  const journal = await readJournal(table);
  await changeStore([], (store) => Promise.all([store.delete(table), store.setRecord(OPEN_TABLE, next?.id)]));
  const run = () =>
    saving(changeStore([TABLE], (store) => Promise.all([store.merge(journal), store.setRecord(OPEN_TABLE, table.id)])));
  showToast('Deleted the table.', { label: 'Undo', run, takesFocus: true });
}

/** A table from another device stays apart from this one's. Someone with one table never sees this. */
export function TableChoice({ tables, open }: { tables: readonly Head[]; open?: Head }) {
  const other = tables.find(({ id }) => id !== open?.id);
  if (!other) return null;
  return (
    <div class="picker table-choice off-paper" data-once>
      <select
        aria-label="The table in use"
        value={open?.id ?? ''}
        onChange={({ currentTarget }) => saving(putRecord(OPEN_TABLE, currentTarget.value))}
      >
        {!open && <option value="">Choose a table…</option>}
        {tables.map((table, index) => (
          <option value={table.id}>{describe(table, index)}</option>
        ))}
      </select>
      {open && (
        <button class="button quiet" onClick={() => saving(deleteTable(open, other))}>
          Delete table
        </button>
      )}
    </div>
  );
}
