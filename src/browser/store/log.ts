// The log of every roll that the site makes.
import { newId } from '../../lib/journal/entries';
import { type LoggedRoll, mergeRolls } from '../../lib/saving/records';
import type { StoreTransaction } from './changes';
import { showStorageError } from './database';
import { changeStore } from './journals';

export const ROLLS = 'rolls';

/** `tool` with `values` reopens the roll in its calculator. A roll that has none gives its `page`. */
export interface Roll extends Omit<LoggedRoll, 'id' | 'at' | 'dice'> {
  dice: readonly LoggedRoll['dice'][number][];
}

export const rollsIn = async (store: StoreTransaction) => (await store.record<LoggedRoll[]>(ROLLS)) ?? [];

export async function addRolls(store: StoreTransaction, rolls: readonly LoggedRoll[]): Promise<void> {
  if (rolls.length > 0) await store.setRecord(ROLLS, mergeRolls(rolls, await rollsIn(store)));
}

let hasWarned = false;

/** Logs a roll. A failure to save is reported only once per page. */
export async function logRoll({ title, dice, result, tool, values, page }: Roll): Promise<void> {
  const faces = dice.map(({ sides, face }) => ({ sides, face }));
  const roll = { id: newId(), at: new Date().toISOString(), title, dice: faces, result, tool, values, page };
  await changeStore([], (store) => addRolls(store, [roll])).catch((error) => {
    if (!hasWarned) showStorageError('Rolls are not being logged.', error);
    hasWarned = true;
  });
}
