import { useMemo } from 'preact/hooks';
import type { Calculator } from '../../lib/calculator/calculator';
import { plainContext } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import { CalculatorView } from './kit/CalculatorView';
import { useAddress } from './use-address';
import { type Recall, useSavedInputs } from './use-saved-inputs';

export interface HostProps extends Recall {
  name: string;
  calculator: Calculator;
  /** The page's own example, laid over the calculator's. */
  opensOn?: Values;
}

/** The calculator of a rule's or a tool's page. It keeps its values in the page's address. */
export function AddressHost({ name, calculator, opensOn, ...recall }: HostProps) {
  const saved = useSavedInputs(recall);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  return (
    <CalculatorView
      id={name}
      {...{ name, context, saved }}
      {...useAddress(name, calculator, saved.switches, opensOn)}
    />
  );
}
