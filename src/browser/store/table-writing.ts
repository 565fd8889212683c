// Reads and writes the table in use within a transaction.
import type { TableChange } from '../../lib/game-table/changes';
import { TABLE, tableOf } from '../../lib/game-table/table';
import { chainedAfter, newId } from '../../lib/journal/entries';
import { NEW_STATE, type State } from '../../lib/journal/state';
import type { PinInputs } from '../../lib/saving/records';
import type { StoreTransaction } from './changes';
import type { LoadedJournal } from './loaded-journal';
import { OPEN_TABLE, writeLocalCache, SWITCHES_COPY } from './presence';

/** Returns an empty state with no journal if nothing has been saved yet or the table is damaged. */
export async function openTableIn(store: StoreTransaction): Promise<{ journal?: LoadedJournal; state: State }> {
  const id = await store.record<string>(OPEN_TABLE);
  const journal = id === undefined ? undefined : await store.open(id);
  return journal && 'state' in journal ? { journal, state: journal.state } : { state: NEW_STATE };
}

/** Writes one entry, creating the table if needed. Returns undefined if the change has no effects. */
export async function writeToTable(
  store: StoreTransaction,
  { text, effects }: TableChange,
  action = 'change',
): Promise<LoadedJournal | undefined> {
  if (effects.length === 0) return undefined;
  // JSON drops what is undefined, as a file would.
  const entries = [JSON.parse(JSON.stringify({ id: newId(), action, text, effects }))];
  const { journal } = await openTableIn(store);
  if (journal) return store.append(journal, entries);
  const made = await store.merge({ id: newId(), system: TABLE, entries: chainedAfter([], entries) }, { isOwn: true });
  await store.setRecord(OPEN_TABLE, made.id);
  return made;
}

/** Caches what a calculator's first paint needs: the rulings, and whether any named inputs exist. */
export function copySwitches(state: State): void {
  const { switches, named } = tableOf(state);
  writeLocalCache(SWITCHES_COPY, JSON.stringify({ switches, named: named.slice(0, 1).map(({ tool }) => tool) }));
}

export const pinInputsKey = (table: string, pin: string) => `pin:${table}:${pin}`;

/** Reads the inputs typed in one table's pins, or in every table's if `table` is omitted. */
export function pinInputsIn({ stores }: StoreTransaction, table?: string): Promise<PinInputs[]> {
  const prefix = table === undefined ? 'pin:' : pinInputsKey(table, '');
  return stores.objectStore('records').getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<PinInputs[]>;
}
