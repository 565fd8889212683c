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

const claims = ({ state }: LoadedJournal, character: string) => state.lists.characters?.has(character);

/** Gives a table those of these characters that no table has claimed. */
export async function seatUnclaimed(store: StoreTransaction, ids: readonly string[], tableId?: string): Promise<void> {
  const tables = await severalTablesIn(store);
  const table = tables.find(({ id }) => id === tableId);
  const unclaimed = ids.filter((id) => !tables.some((each) => claims(each, id)));
  if (table && unclaimed.length > 0) await write(store, table, 'Characters joined', unclaimed.map(claimCharacter));
}

/** Moves characters to the table in use, from any other that had them. */
export async function seatAtOpenTable(store: StoreTransaction, ids: readonly string[]): Promise<void> {
  const open = await store.record<string>(OPEN_TABLE);
  for (const table of await severalTablesIn(store)) {
    const leaving = ids.filter((id) => table.id !== open && claims(table, id));
    if (leaving.length > 0) await write(store, table, 'Characters left', leaving.map(releaseCharacter));
  }
  await seatUnclaimed(store, ids, open);
}

/** Writes down that the first table has the unclaimed characters, because a copy may list the tables in another order. */
export async function settleCharacters(store: StoreTransaction): Promise<void> {
  const characters = (await store.stores.objectStore('heads').getAll()).filter(({ system }) => system !== TABLE);
  const [first] = await severalTablesIn(store);
  await seatUnclaimed(
    store,
    characters.map(({ id }) => id),
    first?.id,
  );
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
    await settleCharacters(store);
  });

export const moveCharacter = (id: string, tableId: string) =>
  changeStore([TABLE], async (store) => {
    await openTable(store, tableId);
    await seatAtOpenTable(store, [id]);
  });

/** Opening a sheet opens its table too, so that the sheet has that table's rulings and cards. */
export async function openTableOf(character: string): Promise<void> {
  const { tables, open } = await readSeveralTables();
  const table = tableOfCharacter(tables, character);
  if (table && table.id !== open) await switchTable(table.id);
}
