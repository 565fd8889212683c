import { useEffect, useMemo, useState } from 'preact/hooks';
import { toolHref } from '../../browser/address/links';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { headline } from '../../lib/calculator/describe';
import { type Editing, plainContext, startEditing } from '../../lib/calculator/editing';
import { filterValues, type Values } from '../../lib/calculator/input';
import { toQuery } from '../../lib/calculator/link';
import { withTableRulings } from '../../lib/calculator/rulings';
import { CalculatorView } from '../calculator/CalculatorView';
import { statusLine } from '../calculator/answer/status';
import type { SavedInputs } from '../calculator/saved-inputs';
import { PrintedCalculator } from './PrintedCalculator';
import { type Frame, PinFrame } from './PinFrame';
import { loadOnDemand } from '../../browser/loading/on-demand';
import type { Member } from './party/passing-time';

interface Props {
  frame: Frame;
  calculator: Calculator;
  saved: SavedInputs;
  members: readonly Member[];
  /** Called with the pin's new values, to save them. */
  onTyped(values: Values): void;
}

const sameValues = (a: Values, b: Values) =>
  Object.keys({ ...a, ...b }).every((name) => (a[name] ?? '') === (b[name] ?? ''));

/** Returns the same object while its contents are equal, so that a save does not recompute the answer. */
const useStableValues = (values: Values) => useMemo(() => values, [JSON.stringify(values)]);

/** A pin's inputs also hold the id of the character that it has been given, under this name. */
const CHARACTER = 'character';

function usePlayedPin(isWanted: boolean) {
  const [code, setCode] = useState<typeof import('./party/PlayedPin')>();
  useEffect(
    () => void (isWanted && loadOnDemand('the character', () => import('./party/PlayedPin')).then(setCode)),
    [isWanted],
  );
  return code?.PlayedPin;
}

export function PinnedCalculator({ frame, calculator, saved, members, onTyped }: Props) {
  const { pin } = frame;
  const name = pin.ref;
  const candidates = members.filter(({ journal }) => calculator.rule?.startsWith(`${journal.system}/`));
  const member = candidates.find(({ journal }) => journal.id === pin.values[CHARACTER]);
  const PlayedPin = usePlayedPin(Boolean(member));
  const values = useStableValues(filterValues(pin.values, (input) => input !== CHARACTER));
  // The pin stores the values, and this component holds the rest of the form's state (dice and undo). That state is
  // discarded when another tab changes the values.
  const [edited, setEdited] = useState(() => startEditing(values));
  const editing = useMemo(() => (sameValues(edited.values, values) ? edited : startEditing(values)), [edited, values]);
  const context = useMemo(() => plainContext(calculator, saved.switches), [saved]);
  const onEditing = (next: Editing) => {
    setEdited(next);
    onTyped(next.values);
  };
  const ruledValues = useStableValues(withTableRulings(calculator, values, saved.switches));
  const outcome = useMemo(() => evaluate(calculator, ruledValues), [ruledValues]);
  const gist = member ? `For ${member.sheet.name}` : headline(outcome) || statusLine(calculator, outcome, []);
  return (
    <PinFrame {...frame} link={toolHref(name) + toQuery(calculator, ruledValues)} gist={gist}>
      {candidates.length > 0 && (
        <select
          class="pin-character off-paper"
          aria-label={`Whose numbers for ${calculator.title}`}
          value={member?.journal.id ?? ''}
          onChange={({ currentTarget }) => onTyped({ ...values, [CHARACTER]: currentTarget.value })}
        >
          <option value="">No character</option>
          {candidates.map(({ journal, sheet }) => (
            <option value={journal.id}>{sheet.name}</option>
          ))}
        </select>
      )}
      {member ? (
        PlayedPin && (
          <PlayedPin key={member.journal.id} id={`pin-${pin.id}`} journal={member.journal} {...{ name, saved }} />
        )
      ) : (
        <CalculatorView id={`pin-${pin.id}`} {...{ name, context, editing, saved, onEditing }} />
      )}
      {member ? (
        <p class="on-paper">{gist}</p>
      ) : (
        <PrintedCalculator {...{ calculator, outcome, gist }} values={ruledValues} />
      )}
    </PinFrame>
  );
}
