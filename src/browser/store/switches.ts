import { filterValues, type Values } from '../../lib/calculator/input';
import { setSwitch } from '../../lib/game-table/changes';
import { type GameTable, TABLE } from '../../lib/game-table/table';
import { saving } from './database';
import { readStore } from './journals';
import { changeTable, readTable, savePinInputs } from './table';
import { pinInputsIn } from './table-writing';
import { ALL_SWITCHES } from '../systems/switches';

/** The table's choices, without any that this build does not know. */
export function savedSwitches(table: GameTable | undefined): Values {
  return Object.fromEntries(
    ALL_SWITCHES.flatMap(({ name, options }) => {
      const value = table?.switches[name];
      return value && Object.hasOwn(options, value) ? [[name, value]] : [];
    }),
  );
}

async function clearPinOverrides(name: string): Promise<void> {
  const { journal, pins } = await readTable();
  const typed = await readStore([TABLE], (store) => pinInputsIn(store, journal?.id));
  for (const { id, values: pinned } of pins) {
    const values = typed.find(({ pin }) => pin === id)?.values ?? pinned;
    if (journal && name in values)
      await savePinInputs(
        journal.id,
        id,
        filterValues(values, (input) => input !== name),
      );
  }
}

/** Saves a switch as the table's ruling, and removes any pin's own override of it. */
export async function saveSwitch(name: string, value: string): Promise<boolean> {
  dispatchEvent(new CustomEvent('ruling-chosen', { detail: { [name]: value } }));
  const isSaved = await changeTable(({ switches }) => ({
    text: `Ruled ${name}: ${value}`,
    effects: switches[name] === value ? [] : [setSwitch(name, value)],
  }));
  if (isSaved) await saving(clearPinOverrides(name));
  return isSaved;
}
