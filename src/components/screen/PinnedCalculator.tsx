import { useMemo, useState } from 'preact/hooks';
import { toolHref } from '../../browser/address/links';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { headline } from '../../lib/calculator/describe';
import { type Editing, plainContext, startEditing } from '../../lib/calculator/editing';
import { blanks, type Values } from '../../lib/calculator/input';
import { toQuery } from '../../lib/calculator/link';
import { withTableRulings } from '../../lib/calculator/rulings';
import { CalculatorView } from '../calculator/CalculatorView';
import { statusLine } from '../calculator/answer/status';
import type { SavedInputs } from '../calculator/saved-inputs';
import { PrintedCalculator } from './PrintedCalculator';
import { type Frame, PinFrame } from './PinFrame';
import { hasInputs } from '../../lib/game-table/layout';

interface Props {
  frame: Frame;
  calculator: Calculator;
  saved: SavedInputs;
  /** Called with the pin's new values, to save them. */
  onTyped(values: Values): void;
}

const sameValues = (a: Values, b: Values) =>
  Object.keys({ ...a, ...b }).every((name) => (a[name] ?? '') === (b[name] ?? ''));

/** Returns the same object while its contents are equal, so that a save does not recompute the answer. */
const useStableValues = (values: Values) => useMemo(() => values, [JSON.stringify(values)]);

/** Always stores the first input, even if blank, because a pin with no values shows the example. */
const valuesToStore = ({ inputs }: Calculator, values: Values) => ({
  ...blanks(Object.keys(inputs).slice(0, 1)),
  ...values,
});

export function PinnedCalculator({ frame, calculator, saved, onTyped }: Props) {
  const { pin } = frame;
  const [name, isExample] = [pin.ref, !hasInputs(pin)];
  const values = useStableValues(isExample ? calculator.example : pin.values);
  // The pin stores the values, and this component holds the rest of the form's state (dice and undo). That state is
  // discarded when another tab changes the values.
  const [edited, setEdited] = useState(() => startEditing(values, isExample ? Object.keys(values) : []));
  const editing = useMemo(() => (sameValues(edited.values, values) ? edited : startEditing(values)), [edited, values]);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  const onEditing = (next: Editing) => {
    setEdited(next);
    onTyped(valuesToStore(calculator, next.values));
  };
  const ruledValues = useStableValues(withTableRulings(calculator, values, saved.switches));
  const outcome = useMemo(() => evaluate(calculator, ruledValues), [ruledValues]);
  const answer = headline(outcome) || statusLine(calculator, outcome, []);
  const gist = isExample ? `Example. ${answer}` : answer;
  return (
    <PinFrame {...frame} link={toolHref(name) + toQuery(calculator, ruledValues)} gist={gist}>
      <CalculatorView id={`pin-${pin.id}`} {...{ name, context, editing, saved, onEditing }} />
      <PrintedCalculator {...{ calculator, outcome, gist }} values={ruledValues} />
    </PinFrame>
  );
}
