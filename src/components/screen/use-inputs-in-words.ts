import { useEffect, useState } from 'preact/hooks';
import { loadCalculator } from '../../browser/systems/calculators';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { describeInputs } from '../../lib/calculator/describe';
import type { Card } from '../../lib/game-table/cards';

const loaded = new Map<string, Calculator>();

/** For a note that holds only a calculator's inputs: those inputs under their labels, once the calculator has loaded. */
export function useInputsInWords({ tool, values, lines }: Card): string | undefined {
  const isWanted = tool !== '' && lines.length === 0;
  const [calculator, setCalculator] = useState(loaded.get(tool));
  useEffect(() => {
    if (isWanted) loadCalculator(tool).then((each) => (loaded.set(tool, each), setCalculator(each)), console.warn);
  }, [isWanted, tool]);
  if (!isWanted || !calculator) return undefined;
  return `${calculator.title}: ${describeInputs(calculator, values, evaluate(calculator, values)).join(' · ')}`;
}
