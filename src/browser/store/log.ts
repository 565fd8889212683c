import { type LoggedRoll, MOST_ROLLS, newId } from './format';
import { tellFault } from './save';
import { changeStore } from './change';

/** `tool` with `values` reopens the roll in its calculator. A roll that has none gives its `page`. */
export interface Roll extends Omit<LoggedRoll, 'id' | 'at' | 'dice'> {
  dice: readonly LoggedRoll['dice'][number][];
}

let told = false;

/** Adds a roll to the GM screen's log. If it cannot be saved, the reader is told once a page, not at every roll. */
export async function logRoll({ title, dice, result, tool, values, page }: Roll): Promise<void> {
  const faces = dice.map(({ sides, face }) => ({ sides, face }));
  const roll = { id: newId(), at: new Date().toISOString(), title, dice: faces, result, tool, values, page };
  const fault = await changeStore((data) => ({ ...data, rolls: [roll, ...data.rolls].slice(0, MOST_ROLLS) }));
  if (!fault || told) return;
  told = true;
  tellFault('Rolls are not being logged.', fault);
}
