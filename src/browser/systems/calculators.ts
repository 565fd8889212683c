import type { Calculator } from '../../lib/calculator/calculator';

// Every file in a `calculators` folder is a calculator, except for shared parts, which start with an underscore.
const files = import.meta.glob<Calculator>(['../../lib/*/calculators/*.ts', '!**/_*'], { import: 'default' });

export const CALCULATOR_FILES = new Map(
  Object.entries(files).map(([file, load]) => [file.replace(/^.*\/|\.ts$/g, ''), load]),
);

export async function loadCalculator(name: string): Promise<Calculator> {
  const load = CALCULATOR_FILES.get(name);
  if (!load) throw new Error(`There is no calculator named "${name}"`);
  return load();
}
