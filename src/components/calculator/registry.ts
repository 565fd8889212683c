import type { Calculator } from '../../lib/calculator/calculator';
import { loadControlsOf } from './late-controls';

// Every file in a system's `calculators` folder is a calculator, and its name is its address. Shared parts start with an underscore.
const files = import.meta.glob<Calculator>(['../../lib/*/calculators/*.ts', '!**/_*'], { import: 'default' });

const loaders = new Map(Object.entries(files).map(([file, load]) => [file.replace(/^.*\/|\.ts$/g, ''), load]));

export const CALCULATOR_NAMES = [...loaders.keys()];

/** Fetches one calculator's code, with all that draws it as it opens. */
export async function loadCalculator(name: string): Promise<Calculator> {
  const load = loaders.get(name);
  if (!load) throw new Error(`There is no calculator named "${name}"`);
  const calculator = await load();
  await loadControlsOf(calculator);
  return calculator;
}
