import { orThrow } from '../../browser/store/changes';
import { saving } from '../../browser/store/database';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { changeStore } from '../../browser/store/journals';
import { OPEN_TABLE } from '../../browser/store/presence';
import { putRecord } from '../../browser/store/records';
import { pinInputsIn, pinInputsKey } from '../../browser/store/table-writing';
import { offerToPutBack } from '../../browser/store/undo-offer';
import { formatCount } from '../../lib/text/format';
import { TABLE, tableOf } from '../../lib/game-table/table';

function describe({ state }: LoadedJournal, index: number): string {
  const { pins, named, kept } = tableOf(state);
  return `Table ${index + 1}: ${formatCount(pins.length, 'pin')}, ${named.length + kept.length} kept`;
}

async function deleteTable(table: LoadedJournal, next: LoadedJournal): Promise<void> {
  const { journal, typed } = await changeStore([], async (store) => {
    const held = { journal: orThrow(await store.whole(table.id)), typed: await pinInputsIn(store, table.id) };
    await store.delete(table);
    for (const { pin } of held.typed) await store.setRecord(pinInputsKey(table.id, pin));
    await store.setRecord(OPEN_TABLE, next.id);
    return held;
  });
  offerToPutBack('Deleted the table.', () =>
    changeStore([TABLE], async (store) => {
      await store.saveMetadata(await store.merge(journal), {
        arrived: table.arrived,
        sentAt: table.sentAt,
        unsent: table.unsent,
      });
      for (const inputs of typed) await store.setRecord(pinInputsKey(table.id, inputs.pin), inputs);
      await store.setRecord(OPEN_TABLE, table.id);
    }),
  );
}

interface Props {
  tables: readonly LoadedJournal[];
  open?: LoadedJournal;
}

const otherTable = ({ tables, open }: Props) => tables.find(({ id }) => id !== open?.id);

/** Selects the table in use. It renders only if there is another, such as one imported from another device. */
export function TableChoice({ tables, open }: Props) {
  if (!otherTable({ tables, open })) return null;
  return (
    <select
      class="table-choice off-paper"
      aria-label="The table in use"
      value={open?.id ?? ''}
      onChange={({ currentTarget }) => saving(putRecord(OPEN_TABLE, currentTarget.value))}
    >
      {!open && <option value="">Choose a table…</option>}
      {tables.map((table, index) => (
        <option value={table.id}>{describe(table, index)}</option>
      ))}
    </select>
  );
}

export function DeleteTable({ tables, open }: Props) {
  const other = otherTable({ tables, open });
  if (!open || !other) return null;
  return (
    <button class="button quiet" onClick={() => saving(deleteTable(open, other))}>
      Delete this table
    </button>
  );
}
