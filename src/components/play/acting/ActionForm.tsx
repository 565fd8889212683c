import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Calculator } from '../../../lib/calculator/calculator';
import { type Editing, type FormContext, shownForm } from '../../../lib/calculator/editing';
import type { Offer } from '../../../lib/calculator/form';
import type { Values } from '../../../lib/calculator/input';
import type { Action, Actor } from '../../../lib/play/action';
import { contextOf } from '../../../lib/play/action-form';
import { attemptOf, proposeAttempt } from '../../../lib/play/attempt';
import { newId } from '../../../lib/journal/entries';
import type { Obstacle, Proposal } from '../../../lib/play/proposal';
import type { Move } from '../../../lib/play/system';
import { CalculatorView } from '../../calculators/kit/CalculatorView';
import type { OnChange } from '../../calculators/kit/control';
import { ApplyBar } from './ApplyBar';

const MOVED_ON: Obstacle = {
  impossible: 'The sheet has just changed, so nothing was saved. Check this, and try again.',
};

interface Props {
  action: Action;
  actor: Actor;
  editing: Editing;
  /** The table's rulings. */
  table?: Values;
  /** In a sheet, where room is short: the values that opened it. They go into a fold, with all that the character fills. */
  opening?: Values;
  /** Stands in place of the button once it has acted. */
  done?: ComponentChildren;
  onEditing(editing: Editing): void;
  /** Saves what `propose` gives for the character as it is by then. */
  onApply(propose: (actor: Actor) => Proposal | Obstacle): Promise<Proposal | Obstacle>;
  onMove(move: Move): void;
}

/** Folds away what needs no answer. The closed fold names only the values that the sheet really holds. */
function withFold(context: FormContext, { action, actor, opening = {} }: Props): FormContext {
  const folded = (calculator: Calculator, fills: Values, given: Values): Calculator => {
    const { inputs, folds = [], target } = calculator;
    const filled = Object.keys(action.byHand ? {} : fills);
    const spare = Object.keys(action.traits ?? {}).filter((name) => inputs[name]?.default !== undefined);
    const chosen = [target?.input ?? '', ...(target?.task ?? [])].filter(
      (name) => opening[name] && given[name] === opening[name],
    );
    const settled = Object.keys(inputs).filter(
      (name) => [...filled, ...spare, ...chosen].includes(name) && !folds.some((fold) => fold.inputs.includes(name)),
    );
    const names = filled.filter((name) => !(name in given));
    return { ...calculator, folds: [{ title: `From ${actor.sheet.name}’s sheet`, inputs: settled, names }, ...folds] };
  };
  return {
    ...context,
    formFor(given) {
      const { calculator, fills } = context.formFor(given);
      return { calculator: folded(calculator, fills, given), fills };
    },
  };
}

/** Any action, as a calculator with one button more. Nothing is spent until that is tapped. */
export function ActionForm(props: Props) {
  const { action, actor, editing, table, opening, done, onEditing, onApply, onMove } = props;
  const context = useMemo(() => {
    const played = contextOf({ action, actor }, table);
    return opening ? withFold(played, props) : played;
  }, [actor, table]);

  const given = editing.values;
  const propose = (latest: Actor, id: string, further?: Values) => {
    const { values } = shownForm(contextOf({ action, actor: latest }, table), given);
    return proposeAttempt(attemptOf(action, latest, given), { ...values, ...further }, id);
  };
  const outcome = useMemo(() => propose(actor, 'shown'), [context, given]);

  const [failure, setFailure] = useState<string>();
  const isBusy = useRef(false);
  const applyOnce = async (otherwise?: Offer) => {
    if (isBusy.current) return;
    isBusy.current = true;
    // The button does what it said or nothing, even if another tab has acted since it was drawn.
    const applied = await onApply((latest) =>
      propose(latest, 'shown').label === outcome.label ? propose(latest, newId(), otherwise?.values) : MOVED_ON,
    );
    isBusy.current = false;
    setFailure('impossible' in applied ? applied.impossible : undefined);
  };

  const bar = (onChange: OnChange) => (
    <ApplyBar
      outcome={outcome}
      failure={failure}
      onApply={applyOnce}
      onRemedy={(remedy) => ('action' in remedy ? onMove(remedy) : onChange({ kind: 'offer', offer: remedy }))}
    />
  );
  const hasBar = action.plan || !('impossible' in outcome);
  const [name = ''] = action.tool ?? [];
  return (
    <div class={action.tool ? 'played' : 'played bare'}>
      <CalculatorView
        id={opening ? 'action' : name}
        {...{ name, context, editing }}
        onEditing={(edited) => (setFailure(undefined), onEditing(edited))}
        play={{ apply: done ? () => done : hasBar ? bar : undefined, shares: Boolean(action.tool && !opening) }}
      />
    </div>
  );
}
