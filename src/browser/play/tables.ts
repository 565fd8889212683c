// Which table each character belongs to. With one table, that is all of them.
import { claimCharacter, namingTable, releaseCharacter } from '../../lib/game-table/changes';
import { TABLE, tableOfCharacter } from '../../lib/game-table/table';
import type { Effect } from '../../lib/journal/effects';
import { newId } from '../../lib/journal/entries';
import type { StoreTransaction } from '../store/changes';
import { changeStore, isDamaged, type Listing, readStore } from '../store/journals';
import type { LoadedJournal } from '../store/loaded-journal';
import { OPEN_TABLE } from '../store/presence';
import { cacheForFirstPaint, createTable, openTableIn } from '../store/table-writing';

/** The tables in the order in which they came to this device, or none if there is no more than one. */
async function severalTablesIn(store: StoreTransaction): Promise<LoadedJournal[]> {
  const headers = (await store.stores.objectStore('heads').getAll()).filter(({ system }) => system === TABLE);
  const tables = [];
  for (const { id } of headers.length > 1 ? headers.toSorted((a, b) => a.arrived - b.arrived) : []) {
    const table = await store.open(id);
    if (table && !isDamaged(table)) tables.push(table);
  }
  return tables;
}

export const readSeveralTables = () =>
  readStore([TABLE], async (store) => ({
    tables: await severalTablesIn(store),
    open: await store.record<string>(OPEN_TABLE),
  }));

/** Leaves out the characters of other tables than the one in use. */
export async function atOpenTable({ journals, damaged }: Listing): Promise<Listing> {
  const { tables, open } = await readSeveralTables();
  const isHere = ({ id }: LoadedJournal) => tables.length === 0 || tableOfCharacter(tables, id)?.id === open;
  return { journals: journals.filter(isHere), damaged };
}

const write = (store: StoreTransaction, table: LoadedJournal, text: string, effects: Effect[]) =>
  store.append(table, [{ id: newId(), action: 'change', text, effects }]);

/** Gives new characters to a table, by default the one in use, unless a table has claimed them already. */
export async function seatCharacters(store: StoreTransaction, ids: readonly string[], tableId?: string): Promise<void> {
  const [tables, wanted] = [await severalTablesIn(store), tableId ?? (await store.record<string>(OPEN_TABLE))];
  const table = tables.find(({ id }) => id === wanted);
  const unclaimed = ids.filter((id) => !tables.some(({ state }) => state.lists.characters?.has(id)));
  if (table && unclaimed.length > 0) await write(store, table, 'Characters joined', unclaimed.map(claimCharacter));
}

export async function openTable(store: StoreTransaction, id: string): Promise<void> {
  await store.setRecord(OPEN_TABLE, id);
  cacheForFirstPaint((await store.load(id)).state);
}

export const switchTable = (id: string) => changeStore([TABLE], (store) => openTable(store, id));

/** Starts another campaign. The first table is made too if nothing has needed it yet, so that it keeps the characters. */
export const addTable = (name: string) =>
  changeStore([TABLE], async (store) => {
    if (!(await openTableIn(store)).journal) await createTable(store, namingTable('Table 1'));
    await openTable(store, (await createTable(store, namingTable(name))).id);
  });

export const moveCharacter = (id: string, tableId: string) =>
  changeStore([TABLE], async (store) => {
    for (const table of await severalTablesIn(store))
      if (table.state.lists.characters?.has(id)) await write(store, table, 'A character left', [releaseCharacter(id)]);
    await seatCharacters(store, [id], tableId);
    await openTable(store, tableId);
  });

/** Opening a sheet opens its table too, so that the sheet has that table's rulings and cards. */
export async function openTableOf(character: string): Promise<void> {
  const { tables, open } = await readSeveralTables();
  const table = tableOfCharacter(tables, character);
  if (table && table.id !== open) await switchTable(table.id);
}
