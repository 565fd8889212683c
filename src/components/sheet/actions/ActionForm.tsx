import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Calculator } from '../../../lib/calculator/calculator';
import { type Editing, type FormContext, isSiteRolled, shownForm } from '../../../lib/calculator/editing';
import type { Offer } from '../../../lib/calculator/form';
import { isBlank, type Values } from '../../../lib/calculator/input';
import type { Action, Actor, OwnRoll } from '../../../lib/play/action';
import { contextOf } from '../../../lib/play/action-form';
import { attemptOf, proposeAttempt } from '../../../lib/play/attempt';
import { newId } from '../../../lib/journal/entries';
import type { Obstacle, Proposal } from '../../../lib/play/proposal';
import type { Move } from '../../../lib/play/system';
import { CalculatorView } from '../../calculator/CalculatorView';
import type { OnChange } from '../../calculator/inputs/control';
import type { NotSaved } from './apply';
import { ApplyBar } from './ApplyBar';
import { rollAndLog } from '../../../browser/dice/roll';
import { diceInputs } from '../../../lib/calculator/lifetimes';
import { loadSavedInputs } from '../../calculator/load-saved-inputs';
import type { SavedInputs } from '../../calculator/saved-inputs';

const SHEET_CHANGED: Obstacle = {
  impossible: 'The sheet has just changed, so nothing was saved. Check this, and try again.',
};

interface Props {
  action: Action;
  actor: Actor;
  editing: Editing;
  /** Prefixes the ids of its elements, where a page has several forms. */
  id?: string;
  /** The table's rulings and cards. */
  saved?: SavedInputs;
  /** The names by which cards are matched to this form. */
  source?: { system: string; action: string };
  /** Anything else that can fill the form. */
  offers?(onChange: OnChange): ComponentChildren;
  /** In a dialog, the values that it opened with. To save room, their target is folded with the sheet's values. */
  opening?: Values;
  /** Replaces the apply button after the action is saved. */
  done?: ComponentChildren;
  onEditing(editing: Editing): void;
  /** Calls `propose` with the character's latest stored state, and saves the result. */
  onApply(propose: (actor: Actor) => Proposal | Obstacle): Promise<Proposal | NotSaved>;
  onMove(move: Move): void;
}

/** Moves inputs that need no answer into a fold. Its summary lists only the values that come from the sheet. */
function withFold(context: FormContext, { action, actor, opening = {} }: Props): FormContext {
  const folded = (calculator: Calculator, fills: Values, given: Values): Calculator => {
    const { inputs, folds = [], target } = calculator;
    const filled = Object.keys(action.byHand ? {} : fills);
    const defaultedTraits = Object.keys(action.traits ?? {}).filter((name) => inputs[name]?.default !== undefined);
    const chosen = [target?.input ?? '', ...(target?.task ?? [])].filter(
      (name) => opening[name] && given[name] === opening[name],
    );
    const foldedInputs = Object.keys(inputs).filter(
      (name) =>
        [...filled, ...defaultedTraits, ...chosen].includes(name) && !folds.some((fold) => fold.inputs.includes(name)),
    );
    const names = filled.filter((name) => !(name in given));
    return {
      ...calculator,
      folds: [{ title: `From ${actor.sheet.name}’s sheet`, inputs: foldedInputs, names }, ...folds],
    };
  };
  return {
    ...context,
    formFor(given) {
      const { calculator, fills } = context.formFor(given);
      return { calculator: folded(calculator, fills, given), fills };
    },
  };
}

/** Renders an action as a calculator with an apply button. The character does not change until that is tapped. */
export function ActionForm(props: Props) {
  const { action, actor, editing, saved, source, opening, done, onEditing, onApply, onMove } = props;
  const table = saved?.switches;
  const context = useMemo(() => {
    const played = contextOf({ action, actor }, table);
    return opening ? withFold(played, props) : played;
  }, [actor, table]);

  const [name = ''] = action.tool ?? [];
  const given = editing.values;
  const propose = (latest: Actor, id: string, extraValues?: Values) =>
    proposeAttempt(attemptOf(action, latest, { ...given, ...extraValues }), id, table);
  const outcome = useMemo(() => propose(actor, 'shown'), [context, given]);

  const rollOwn = ({ input, sides }: OwnRoll) =>
    rollAndLog(
      (rollDie) => {
        const dice = [sides].flat().map((each) => ({ sides: each, face: rollDie(each) }));
        return { input, dice, values: { [input]: dice.map(({ face }) => face).join(', ') } };
      },
      async ({ dice, values }) => {
        const state = { name, ...shownForm(context, { ...given, ...values }) };
        return (await loadSavedInputs()).calculatorRoll(state, input, dice);
      },
    );

  const [failure, setFailure] = useState<NotSaved>();
  const isBusy = useRef(false);
  const applyOnce = async (otherwise?: Offer) => {
    if (isBusy.current) return;
    isBusy.current = true;
    // If the action lacks only one roll, the button makes that roll before applying it.
    const roll = 'rolls' in outcome && outcome.rolls ? rollOwn(outcome.rolls) : undefined;
    const extraValues = { ...otherwise?.values, ...roll?.values };
    const shown = shownForm(context, { ...given, ...extraValues });
    const dice = diceInputs(shown.calculator).filter((input) => !isBlank(shown.values[input]));
    const isRolled = dice.length > 0 && dice.every((input) => input === roll?.input || isSiteRolled(editing, input));

    const applied = await onApply((latest) => {
      // Save nothing if another tab has changed the character so that the button's label is no longer true.
      const proposal =
        propose(latest, 'shown').label === outcome.label ? propose(latest, newId(), extraValues) : SHEET_CHANGED;
      return isRolled && 'entry' in proposal ? { ...proposal, entry: { ...proposal.entry, rolled: true } } : proposal;
    });
    isBusy.current = false;
    setFailure('impossible' in applied ? applied : undefined);
  };

  const bar = (onChange: OnChange) => (
    <ApplyBar
      outcome={outcome}
      failure={failure}
      onApply={applyOnce}
      onRemedy={(remedy) => ('action' in remedy ? onMove(remedy) : onChange({ kind: 'offer', offer: remedy }))}
    />
  );
  const offers = (calculator: Calculator, onChange: OnChange) => (
    <>
      {source && saved?.offerCards?.({ ...source, calculator, isPlayed: true, onChange })}
      {props.offers?.(onChange)}
    </>
  );
  const hasBar = action.plan || !('impossible' in outcome);
  return (
    <div class={action.tool ? 'played' : 'played bare'}>
      <CalculatorView
        id={props.id ?? (opening ? 'action' : name)}
        {...{ name, context, editing }}
        onEditing={(edited) => (setFailure(undefined), onEditing(edited))}
        play={{ offers, apply: done ? () => done : hasBar ? bar : undefined, shares: Boolean(action.tool && !opening) }}
      />
    </div>
  );
}
