import { useMemo, useRef, useState } from 'preact/hooks';
import { amended } from '../../browser/store/edits';
import type { Pin } from '../../browser/store/format';
import { tellFault } from '../../browser/store/save';
import { changeStore, readStore } from '../../browser/store/store';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { describeInputs, describeResults } from '../../lib/calculator/describe';
import type { Values } from '../../lib/calculator/input';
import { CalculatorView } from '../calculators/kit/CalculatorView';
import type { Memory } from '../saved/memory';
import type { Standing } from '../saved/standing';

interface Props {
  pin: Pin;
  calculator: Calculator;
  memory: Memory;
  /** Unset for a layout that is only being looked at. */
  saves: boolean;
}

const valuesOf = (pin: Pin, { example }: Calculator) =>
  'values' in pin && Object.keys(pin.values).length > 0 ? pin.values : example;

function difference(before: Values, after: Values): Values {
  const changed = Object.keys({ ...before, ...after }).filter((name) => (before[name] ?? '') !== (after[name] ?? ''));
  return Object.fromEntries(changed.map((name) => [name, after[name] ?? '']));
}

/** The same object for as long as it holds the same, so that a change to one pin does not work out all the others. */
const useSteady = (values: Values) => useMemo(() => values, [JSON.stringify(values)]);

/** On paper a form is no use: it prints as its inputs and results. */
function OnPaper({ calculator, values }: Standing) {
  const outcome = useMemo(() => evaluate(calculator, values), [values]);
  return (
    <div class="on-paper">
      <p>{describeInputs(calculator, values, outcome).join(' · ')}</p>
      <p>
        <b>{outcome.impossible ?? describeResults(outcome.results)}</b>
      </p>
      {outcome.warnings.map(({ text }) => (
        <p>{text}</p>
      ))}
    </div>
  );
}

/** Keeps a calculator's values in its pin. Only the inputs that change are written, so two tabs can share one. */
export function PinnedCalculator({ pin, calculator, memory, saves }: Props) {
  // Edits show at once, and go on showing if storage refuses them.
  const [unsaved, setUnsaved] = useState<Values>({});
  const told = useRef(false);
  const values = useSteady({ ...memory.switches, ...valuesOf(pin, calculator), ...unsaved });
  const switches = useSteady(memory.switches);

  const change = async (next: Values) => {
    const edits = { ...unsaved, ...difference(values, next) };
    setUnsaved(edits);
    if (!saves) return;
    const fault = await changeStore((data) =>
      amended(data, 'pins', pin.id, (latest) => ({ ...latest, values: { ...valuesOf(latest, calculator), ...edits } })),
    );
    if (fault && !told.current) void tellFault('These inputs are not saved.', fault);
    told.current = Boolean(fault);
    if (fault) return;
    // The screen's own reading began first, so by the end of this one the pin holds the edits.
    await readStore();
    setUnsaved((latest) => (latest === edits ? {} : latest));
  };

  const standing = { name: pin.ref, calculator, values };
  return (
    <>
      <CalculatorView id={`pin-${pin.id}`} {...standing} saved={switches} onChange={change}>
        {memory.recallButtons(standing, change)}
      </CalculatorView>
      <OnPaper {...standing} />
    </>
  );
}
