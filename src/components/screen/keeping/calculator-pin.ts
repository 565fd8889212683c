import { savedSwitches } from '../../../browser/store/switches';
import type { Values } from '../../../lib/calculator/input';
import { type Switch, SWITCHES } from '../../../lib/rules/switch';
import { readTable } from '../../../browser/store/table';
import { type Pin } from '../../../lib/game-table/table';
import { newId } from '../../../lib/journal/entries';

/** A pin follows the reader's saved switches. It keeps one of its own only to go on showing what was pinned. */
export async function calculatorPin(name: string, linked: Values, inputs: readonly string[]): Promise<Pin> {
  const saved = savedSwitches(await readTable().catch(() => undefined));
  const switches = Object.entries<Switch>(SWITCHES)
    .filter(([input]) => inputs.includes(input))
    .map(([input, { options }]) => {
      const [fallback] = Object.keys(options);
      const inUse = linked[input] ?? fallback;
      return [input, inUse === (saved[input] ?? fallback) ? undefined : inUse];
    });
  return { id: newId(), kind: 'calculator', ref: name, values: { ...linked, ...Object.fromEntries(switches) } };
}
