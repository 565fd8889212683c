// Reads and writes the table in use within a transaction.
import type { TableChange } from '../../lib/game-table/changes';
import { TABLE, tableOf } from '../../lib/game-table/table';
import { chainedAfter, type NewEntry, newId } from '../../lib/journal/entries';
import { NEW_STATE, type State } from '../../lib/journal/state';
import type { PinInputs } from '../../lib/saving/records';
import type { StoreTransaction } from './changes';
import type { LoadedJournal } from './loaded-journal';
import { HOUSE_RULES_FLAG, OPEN_TABLE, writeLocalCache, SWITCHES_COPY } from './presence';
import { HOUSE_RULE } from '../../lib/game-table/cards';

/** Returns an empty state with no journal if nothing has been saved yet or the table is damaged. */
export async function openTableIn(store: StoreTransaction): Promise<{ journal?: LoadedJournal; state: State }> {
  const id = await store.record<string>(OPEN_TABLE);
  const journal = id === undefined ? undefined : await store.open(id);
  return journal && 'state' in journal ? { journal, state: journal.state } : { state: NEW_STATE };
}

// JSON drops what is undefined, as a file would.
const entryOf = ({ text, effects }: TableChange, action = 'change'): NewEntry =>
  JSON.parse(JSON.stringify({ id: newId(), action, text, effects }));

/** Makes a table, with this change as its first entry, and opens it. */
export async function createTable(
  store: StoreTransaction,
  first: TableChange,
  action?: string,
): Promise<LoadedJournal> {
  const entries = chainedAfter([], [entryOf(first, action)]);
  const made = await store.merge({ id: newId(), system: TABLE, entries }, { isOwn: true });
  await store.setRecord(OPEN_TABLE, made.id);
  return made;
}

/** Writes one entry, creating the table if needed. Returns undefined if the change has no effects. */
export async function writeToTable(
  store: StoreTransaction,
  change: TableChange,
  action?: string,
): Promise<LoadedJournal | undefined> {
  if (change.effects.length === 0) return undefined;
  const { journal } = await openTableIn(store);
  return journal ? store.append(journal, [entryOf(change, action)]) : createTable(store, change, action);
}

/** Caches what a page's first paint needs: the rulings, whether there are cards, and whether any is a house rule. */
export function cacheForFirstPaint(state: State): void {
  const { switches, cards } = tableOf(state);
  writeLocalCache(SWITCHES_COPY, JSON.stringify({ switches, named: cards.slice(0, 1).map(({ id }) => id) }));
  writeLocalCache(HOUSE_RULES_FLAG, cards.some(({ kind }) => kind === HOUSE_RULE) ? '1' : undefined);
}

export const pinInputsKey = (table: string, pin: string) => `pin:${table}:${pin}`;

/** Reads the inputs typed in one table's pins, or in every table's if `table` is omitted. */
export function pinInputsIn({ stores }: StoreTransaction, table?: string): Promise<PinInputs[]> {
  const prefix = table === undefined ? 'pin:' : pinInputsKey(table, '');
  return stores.objectStore('records').getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<PinInputs[]>;
}
