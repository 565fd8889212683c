import { useMemo, useState } from 'preact/hooks';
import { toolHref } from '../../addresses';
import { amended } from '../../browser/store/edits';
import type { Pin } from '../../browser/store/format';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { headline } from '../../lib/calculator/describe';
import { type Editing, plainContext, startEditing } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import { toQuery } from '../../lib/calculator/link';
import { underRulings } from '../../lib/calculator/rulings';
import { CalculatorView } from '../calculators/kit/CalculatorView';
import { statusLine } from '../calculators/kit/status';
import type { SavedInputs } from '../saved/saved-inputs';
import { OnPaper } from './OnPaper';
import { type Frame, PinFrame } from './PinFrame';
import { useUnsaved } from './use-unsaved';

interface Props {
  frame: Frame;
  calculator: Calculator;
  saved: SavedInputs;
  /** Takes the edits in place of the store, for a layout that is only being looked at. */
  onTyped?(values: Values): void;
}

const ownValues = (pin: Pin) => ('values' in pin && Object.keys(pin.values).length > 0 ? pin.values : undefined);
const valuesOf = (pin: Pin, { example }: Calculator) => ownValues(pin) ?? example;

function difference(before: Values, after: Values): Values {
  const changed = Object.keys({ ...before, ...after }).filter((name) => (before[name] ?? '') !== (after[name] ?? ''));
  return Object.fromEntries(changed.map((name) => [name, after[name] ?? '']));
}

/** Once another tab has changed the values, the dice and the undos here belong to an older form. */
const withValues = (editing: Editing, values: Values): Editing =>
  Object.keys(difference(editing.values, values)).length > 0 ? startEditing(values) : { ...editing, values };

/** The same object for as long as it holds the same, so that a save does not work the answer out again. */
const useSteady = (values: Values) => useMemo(() => values, [JSON.stringify(values)]);

/** Keeps a calculator's values in its pin. Only the inputs that change are written, so two tabs can share one. */
export function PinnedCalculator({ frame, calculator, saved, onTyped }: Props) {
  const { pin } = frame;
  const [unsaved, edit] = useUnsaved((data, edits) =>
    amended(data, 'pins', pin.id, (latest) => ({ ...latest, values: { ...valuesOf(latest, calculator), ...edits } })),
  );
  const values = useSteady({ ...valuesOf(pin, calculator), ...unsaved });
  const name = pin.ref;
  const isExample = !ownValues(pin) && Object.keys(unsaved).length === 0;
  // The pin holds the values, and this page the rest of the form's state.
  const [edited, setEdited] = useState(() => startEditing(values, isExample ? Object.keys(calculator.example) : []));
  const editing = useMemo(() => withValues(edited, values), [edited, values]);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  const onEditing = (next: Editing) => {
    setEdited(next);
    const changes = difference(values, next.values);
    if (onTyped) onTyped({ ...values, ...changes });
    else edit(changes);
  };
  const ruled = useSteady(underRulings(calculator, values, saved.switches));
  const outcome = useMemo(() => evaluate(calculator, ruled), [ruled]);
  const answer = headline(outcome) || statusLine(calculator, outcome, []);
  const gist = isExample ? `Example. ${answer}` : answer;
  return (
    <PinFrame {...frame} link={toolHref(name) + toQuery(calculator, ruled)} gist={gist}>
      <CalculatorView id={`pin-${pin.id}`} {...{ name, context, editing, saved, onEditing }} />
      <OnPaper {...{ calculator, outcome, gist }} values={ruled} />
    </PinFrame>
  );
}
