// Reads and writes the table in use within a transaction.
import type { TableChange } from '../../lib/game-table/changes';
import { TABLE, tableOf } from '../../lib/game-table/table';
import { following, newId } from '../../lib/journal/entries';
import { NEW_STATE, type State } from '../../lib/journal/state';
import type { PinInputs } from '../../lib/saving/records';
import type { Changes } from './changes';
import type { Head } from './heads';
import { OPEN_TABLE, setCopy, SWITCHES_COPY } from './presence';

/** Returns an empty state with no journal if nothing has been saved yet or the table is damaged. */
export async function openTableIn(store: Changes): Promise<{ head?: Head; state: State }> {
  const id = await store.record<string>(OPEN_TABLE);
  const head = id === undefined ? undefined : await store.open(id);
  return head && 'state' in head ? { head, state: head.state } : { state: NEW_STATE };
}

/** Writes one entry, creating the table if needed. Returns undefined if the change has no effects. */
export async function writeToTable(
  store: Changes,
  { text, effects }: TableChange,
  action = 'change',
): Promise<Head | undefined> {
  if (effects.length === 0) return undefined;
  // JSON drops what is undefined, as a file would.
  const entries = [JSON.parse(JSON.stringify({ id: newId(), action, text, effects }))];
  const { head } = await openTableIn(store);
  if (head) return store.append(head, entries);
  const made = await store.merge({ id: newId(), system: TABLE, entries: following([], entries) }, { isOwn: true });
  await store.setRecord(OPEN_TABLE, made.id);
  return made;
}

/** Caches what a calculator's first paint needs: the rulings, and whether any named inputs exist. */
export function copySwitches(state: State): void {
  const { switches, named } = tableOf(state);
  setCopy(SWITCHES_COPY, JSON.stringify({ switches, named: named.slice(0, 1).map(({ tool }) => tool) }));
}

export const pinInputsKey = (table: string, pin: string) => `pin:${table}:${pin}`;

/** Reads the inputs typed in one table's pins, or in every table's if `table` is omitted. */
export function pinInputsIn({ stores }: Changes, table?: string): Promise<PinInputs[]> {
  const prefix = table === undefined ? 'pin:' : pinInputsKey(table, '');
  return stores.objectStore('records').getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<PinInputs[]>;
}
