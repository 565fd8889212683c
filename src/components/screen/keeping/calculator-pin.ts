import { savedSwitches } from '../../../browser/store/switches';
import type { Values } from '../../../lib/calculator/input';
import { defaultOption } from '../../../lib/rules/switch';
import { readTable } from '../../../browser/store/table';
import { type Pin } from '../../../lib/game-table/table';
import { newId } from '../../../lib/journal/entries';
import { ALL_SWITCHES } from '../../../browser/systems/switches';

/** A pin follows the reader's saved switches. It keeps one of its own only to go on showing what was pinned. */
export async function calculatorPin(name: string, linked: Values): Promise<Pin> {
  const saved = savedSwitches(await readTable().catch(() => undefined));
  const switches = ALL_SWITCHES.filter(({ calculator }) => calculator === name).map((ruling) => {
    const [inUse, atTable] = [linked, saved].map((values) => values[ruling.name] ?? defaultOption(ruling));
    return [ruling.name, inUse === atTable ? undefined : inUse];
  });
  return { id: newId(), kind: 'calculator', ref: name, values: { ...linked, ...Object.fromEntries(switches) } };
}
