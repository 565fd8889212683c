import { orThrow } from '../../browser/store/changes';
import { saving } from '../../browser/store/database';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { changeStore } from '../../browser/store/journals';
import { pinInputsIn, pinInputsKey } from '../../browser/store/table-writing';
import { offerToPutBack } from '../../browser/store/undo-offer';
import { addTable, openTable, switchTable } from '../../browser/play/tables';
import { changeTableUndoably } from '../../browser/store/table';
import { LONGEST_NAME } from '../../lib/game-table/cards';
import { namingTable } from '../../lib/game-table/changes';
import { TABLE, tableName, tableOf } from '../../lib/game-table/table';
import { DraftForm } from '../dialog/DraftForm';
import { openDialog } from '../dialog/open-dialog';

async function deleteTable(table: LoadedJournal, next: LoadedJournal): Promise<void> {
  const { journal, typed } = await changeStore([TABLE], async (store) => {
    const held = { journal: orThrow(await store.whole(table.id)), typed: await pinInputsIn(store, table.id) };
    await store.delete(table);
    for (const { pin } of held.typed) await store.setRecord(pinInputsKey(table.id, pin));
    await openTable(store, next.id);
    return held;
  });
  offerToPutBack('Deleted the table, with its cards and pins. Its characters are kept.', () =>
    changeStore([TABLE], async (store) => {
      await store.saveMetadata(await store.merge(journal), {
        arrived: table.arrived,
        sentAt: table.sentAt,
        unsent: table.unsent,
      });
      for (const inputs of typed) await store.setRecord(pinInputsKey(table.id, inputs.pin), inputs);
      await openTable(store, table.id);
    }),
  );
}

interface Props {
  tables: readonly LoadedJournal[];
  open?: LoadedJournal;
}

const otherTable = ({ tables, open }: Props) => tables.find(({ id }) => id !== open?.id);

/** Selects the table in use. Someone with one table never sees it. */
export function TableChoice({ tables, open }: Props) {
  if (!otherTable({ tables, open })) return null;
  return (
    <select
      class="table-choice off-paper"
      aria-label="The table in use"
      value={open?.id ?? ''}
      onChange={({ currentTarget }) => saving(switchTable(currentTarget.value))}
    >
      {!open && <option value="">Choose a table…</option>}
      {tables.map(({ id, state }, index) => (
        <option value={id}>{tableName(state, index)}</option>
      ))}
    </select>
  );
}

const nameField = (initial = '') => [
  { name: 'name', label: 'Name', longest: LONGEST_NAME, initial, required: true, takesFocus: true },
];

const askForNewTable = () =>
  openDialog('A table for another campaign', (close) => {
    const submit = async (text: (name: string) => string) => {
      const isMade = await saving(addTable(text('name')).then(() => true));
      if (isMade) close();
      return isMade ?? false;
    };
    return (
      <>
        <p class="hint">Each table has its own characters, cards, pins and rulings.</p>
        <DraftForm subject="new table" fields={nameField()} action="Make the table" onSubmit={submit} />
      </>
    );
  });

const askForName = ({ id, state }: LoadedJournal) =>
  openDialog('Rename this table', (close) => (
    <DraftForm
      subject={`rename ${id}`}
      fields={nameField(tableOf(state).name)}
      action="Save"
      onSubmit={(text) => changeTableUndoably(() => namingTable(text('name')), close, id)}
    />
  ));

export function TableButtons({ tables, open }: Props) {
  const other = otherTable({ tables, open });
  return (
    <div class="buttons">
      <button class="button quiet" onClick={askForNewTable}>
        Another campaign…
      </button>
      {open && other && (
        <>
          <button class="button quiet" onClick={() => askForName(open)}>
            Rename this table…
          </button>
          <button class="button quiet" onClick={() => saving(deleteTable(open, other))}>
            Delete this table
          </button>
        </>
      )}
    </div>
  );
}
