import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { storedText } from '../../browser/store/slot';
import type { Calculator } from '../../lib/calculator/calculator';
import type { Values } from '../../lib/calculator/input';
import { fromQuery, toQuery } from '../../lib/calculator/link';
import type { Memory } from '../saved/memory';
import { CalculatorView } from './kit/CalculatorView';
import { loadMemory } from './kit/load-memory';
import { loadCalculator } from './registry';

interface Props {
  name: string;
  /** What it opens on when the address names no input. */
  example: Values;
  /** The still picture of the example, which stands in until the calculator's code has arrived. */
  children?: ComponentChildren;
}

function Live({ name, example, calculator, memory }: Props & { calculator: Calculator; memory?: Memory }) {
  const fromAddress = () => {
    const { values, shared } = fromQuery(calculator, location.search, example);
    return shared ? values : { ...values, ...memory?.switches };
  };
  const [values, setValues] = useState(fromAddress);
  useLayoutEffect(() => {
    const reread = () => setValues(fromAddress());
    if (!fromQuery(calculator, location.search).shared) reread();
    addEventListener('popstate', reread);
    return () => removeEventListener('popstate', reread);
  }, [memory]);

  const change = (next: Values) => {
    setValues(next);
    history.replaceState(history.state, '', location.pathname + toQuery(calculator, next) + location.hash);
  };
  const shown = { name, calculator, values };
  return (
    <CalculatorView id={name} {...shown} saved={memory?.switches} onChange={change}>
      {memory?.recallButtons(shown, change)}
    </CalculatorView>
  );
}

/** The island of a rule's or a tool's page. It keeps a calculator's values in the page's address. */
export function AddressHost(props: Props) {
  const [calculator, setCalculator] = useState<Calculator>();
  const [memory, setMemory] = useState<Memory>();
  useLayoutEffect(() => {
    const recall = async () => setMemory(storedText() ? await (await loadMemory()).readMemory() : undefined);
    addEventListener('storage', recall);
    addEventListener('pageshow', recall);
    // The calculator waits for what is saved, so as to appear once, but works without it.
    const loading = loadCalculator(props.name);
    void recall().finally(() => loading.then(setCalculator));
  }, []);
  return calculator ? (
    <Live {...props} calculator={calculator} memory={memory} />
  ) : (
    <div class="still">{props.children}</div>
  );
}
