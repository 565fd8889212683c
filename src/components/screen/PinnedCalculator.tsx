import { useMemo, useState } from 'preact/hooks';
import { toolHref } from '../../browser/address/links';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { headline } from '../../lib/calculator/describe';
import { type Editing, plainContext, startEditing } from '../../lib/calculator/editing';
import { blanks, type Values } from '../../lib/calculator/input';
import { toQuery } from '../../lib/calculator/link';
import { underRulings } from '../../lib/calculator/rulings';
import { CalculatorView } from '../calculator/CalculatorView';
import { statusLine } from '../calculator/answer/status';
import type { SavedInputs } from '../calculator/saved-inputs';
import { OnPaper } from './OnPaper';
import { type Frame, PinFrame } from './PinFrame';
import { hasInputs } from '../../lib/game-table/layout';

interface Props {
  frame: Frame;
  calculator: Calculator;
  saved: SavedInputs;
  /** Is given the pin's new values, to keep. */
  onTyped(values: Values): void;
}

const sameValues = (a: Values, b: Values) =>
  Object.keys({ ...a, ...b }).every((name) => (a[name] ?? '') === (b[name] ?? ''));

/** The same object for as long as it holds the same, so that a save does not work the answer out again. */
const useSteady = (values: Values) => useMemo(() => values, [JSON.stringify(values)]);

/** An emptied pin names one input, as a pin with none shows its example. */
const toKeep = ({ inputs }: Calculator, values: Values) => ({ ...blanks(Object.keys(inputs).slice(0, 1)), ...values });

export function PinnedCalculator({ frame, calculator, saved, onTyped }: Props) {
  const { pin } = frame;
  const [name, isExample] = [pin.ref, !hasInputs(pin)];
  const values = useSteady(isExample ? calculator.example : pin.values);
  // The pin holds the values, and this page the rest of the form's state. Once another tab has changed the values, the
  // dice and the undos here belong to an older form.
  const [edited, setEdited] = useState(() => startEditing(values, isExample ? Object.keys(values) : []));
  const editing = useMemo(() => (sameValues(edited.values, values) ? edited : startEditing(values)), [edited, values]);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  const onEditing = (next: Editing) => {
    setEdited(next);
    onTyped(toKeep(calculator, next.values));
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
