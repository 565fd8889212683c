import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Calculator } from '../../../lib/calculator/calculator';
import type { Offer } from '../../../lib/calculator/form';
import type { Values } from '../../../lib/calculator/input';
import { underRulings } from '../../../lib/calculator/rulings';
import type { Actor } from '../../../lib/play/action';
import { type Attempt, attemptOf, givenAfter, playedCalculator, proposeAttempt } from '../../../lib/play/attempt';
import { newId } from '../../../lib/play/character';
import type { Obstacle, Proposal } from '../../../lib/play/proposal';
import type { Move } from '../../../lib/play/system';
import { CalculatorView } from '../../calculators/kit/CalculatorView';
import type { SavedInputs } from '../../saved/saved-inputs';
import { ApplyBar } from './ApplyBar';

interface Props {
  attempt: Attempt;
  saved: SavedInputs;
  /** In a sheet, where room is short: these inputs, and all that the character fills, go into a fold. */
  folded?: readonly string[];
  /** Stands in place of the button once it has acted. */
  done?: ComponentChildren;
  onGiven(given: Values): void;
  /** Saves what `propose` gives for the character as it is by then. */
  onApply(propose: (actor: Actor) => Proposal | Obstacle): Promise<Proposal | Obstacle>;
  onMove(move: Move): void;
}

function withFold(calculator: Calculator, { action, actor, fills }: Attempt, folded: readonly string[]): Calculator {
  const { folds = [] } = calculator;
  const spare = Object.keys(action.traits ?? {}).filter((name) => calculator.inputs[name]?.default !== undefined);
  const settled = [...folded, ...spare, ...Object.keys(action.byHand ? {} : fills)];
  const inputs = Object.keys(calculator.inputs).filter(
    (name) => settled.includes(name) && !folds.some((fold) => fold.inputs.includes(name)),
  );
  return { ...calculator, folds: [{ title: `From ${actor.sheet.name}’s sheet`, inputs }, ...folds] };
}

/** Any action, as a calculator with one button more. Nothing is spent until that is tapped. */
export function ActionForm({ attempt, saved, folded, done, onGiven, onApply, onMove }: Props) {
  const { action, values } = attempt;
  const calculator = useMemo(() => {
    const played = playedCalculator(attempt);
    return folded ? withFold(played, attempt, folded) : played;
  }, [attempt]);
  const ruled = underRulings(calculator, values, saved.switches);
  const outcome = useMemo(() => proposeAttempt(attempt, ruled, 'shown'), [attempt, saved]);

  const [failure, setFailure] = useState<{ of: Values; cause: string }>();
  const isBusy = useRef(false);
  const applyOnce = async (otherwise?: Offer) => {
    if (isBusy.current) return;
    isBusy.current = true;
    const applied = await onApply((actor) =>
      proposeAttempt(attemptOf(action, actor, attempt.given), { ...ruled, ...otherwise?.values }, newId()),
    );
    isBusy.current = false;
    setFailure('impossible' in applied ? { of: attempt.given, cause: applied.impossible } : undefined);
  };
  const change = (changed: Values) => onGiven(givenAfter(attempt, changed));

  const bar = (action.plan || !('impossible' in outcome)) && (
    <ApplyBar
      outcome={outcome}
      failure={failure?.of === attempt.given ? failure.cause : undefined}
      onApply={applyOnce}
      onRemedy={(remedy) => ('action' in remedy ? onMove(remedy) : change(remedy.values))}
    />
  );
  const [name = ''] = action.tool ?? [];
  return (
    <div class={action.tool ? 'played' : 'played bare'}>
      <CalculatorView
        id={folded ? 'action' : name}
        {...{ name, calculator, values, saved }}
        play={{ apply: done ?? bar, shares: Boolean(action.tool && !folded) }}
        onChange={change}
      />
    </div>
  );
}
