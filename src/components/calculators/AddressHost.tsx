import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Calculator } from '../../lib/calculator/calculator';
import type { Values } from '../../lib/calculator/input';
import { fromQuery, toQuery } from '../../lib/calculator/link';
import { CalculatorView } from './kit/CalculatorView';
import { loadCalculator } from './registry';

interface Props {
  name: string;
  /** What it opens on when the address names no input. */
  example: Values;
  /** The still picture of the example, which stands in until the calculator's code has arrived. */
  children?: ComponentChildren;
}

function Live({ name, example, calculator }: Props & { calculator: Calculator }) {
  const fromAddress = () => fromQuery(calculator, location.search, example).values;
  const [values, setValues] = useState(fromAddress);
  useLayoutEffect(() => {
    const reread = () => setValues(fromAddress());
    addEventListener('popstate', reread);
    return () => removeEventListener('popstate', reread);
  }, []);

  const change = (next: Values) => {
    setValues(next);
    history.replaceState(history.state, '', location.pathname + toQuery(calculator, next) + location.hash);
  };
  return <CalculatorView id={name} name={name} calculator={calculator} values={values} onChange={change} />;
}

/** The island of a rule's or a tool's page. It keeps a calculator's values in the page's address. */
export function AddressHost(props: Props) {
  const [calculator, setCalculator] = useState<Calculator>();
  useLayoutEffect(() => void loadCalculator(props.name).then(setCalculator), []);
  return calculator ? <Live {...props} calculator={calculator} /> : <div class="still">{props.children}</div>;
}
