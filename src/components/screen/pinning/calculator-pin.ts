import { savedSwitches } from '../../../browser/store/switches';
import type { Values } from '../../../lib/calculator/input';
import { defaultOption } from '../../../lib/rules/switch';
import { readTable } from '../../../browser/store/table';
import { type Pin } from '../../../lib/game-table/table';
import { newId } from '../../../lib/journal/entries';
import { ALL_SWITCHES } from '../../../browser/systems/switches';

/** The pin stores a switch only if it differs from the reader's saved one. Otherwise it follows the saved one. */
export async function calculatorPin(name: string, linked: Values): Promise<Pin> {
  const saved = savedSwitches(await readTable().catch(() => undefined));
  const switches = ALL_SWITCHES.filter(({ calculator }) => calculator === name).map((ruling) => {
    const [inUse, atTable] = [linked, saved].map((values) => values[ruling.name] ?? defaultOption(ruling));
    return [ruling.name, inUse === atTable ? undefined : inUse];
  });
  return { id: newId(), kind: 'calculator', ref: name, values: { ...linked, ...Object.fromEntries(switches) } };
}
