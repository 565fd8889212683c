import { useMemo } from 'preact/hooks';
import { plainContext } from '../../lib/calculator/editing';
import { CalculatorView } from './CalculatorView';
import { type Page, useAddress } from './use-address';
import { type Recall, useSavedInputs } from './use-saved-inputs';

export type HostProps = Page & Recall;

/** Hosts the calculator on a rule or tool page, and keeps its values in the URL. */
export function AddressHost(page: HostProps) {
  const { name, calculator } = page;
  const saved = useSavedInputs(page);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  return <CalculatorView id={name} {...{ name, context, saved }} {...useAddress(page, saved.switches)} />;
}
