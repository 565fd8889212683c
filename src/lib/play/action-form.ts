// The life of an action's form: what it opens on, when it resumes, and what a new entry in the journal ends.
import type { Calculator } from '../calculator/calculator';
import { type Editing, type FormContext, startEditing } from '../calculator/editing';
import { Form } from '../calculator/form';
import { filterValues, type Values } from '../calculator/input';
import { valuesLasting } from '../calculator/lifetimes';
import type { Action, Actor } from './action';
import { attemptOf, playedCalculator } from './attempt';

/** An action, for a character as it stands. */
export interface Occasion {
  action: Action;
  actor: Actor;
  /** Identifies the state of the journal: it changes with every new entry. */
  journal: string;
}

/** A form's state, and the journal that it was entered on. It is plain JSON, and is kept as the form's draft. */
export interface FormDraft {
  editing: Editing;
  journal: string;
  /** From the action's `heldTarget`. */
  heldTarget?: string;
}

export function contextOf({ action, actor }: Pick<Occasion, 'action' | 'actor'>, table?: Values): FormContext {
  const forms = new WeakMap<Values, ReturnType<FormContext['formFor']>>();
  return {
    table,
    formFor(given) {
      let form = forms.get(given);
      if (!form) {
        const attempt = attemptOf(action, actor, given);
        forms.set(given, (form = { calculator: playedCalculator(attempt), fills: attempt.fills }));
      }
      return form;
    },
  };
}

const heldTargetOf = ({ action, actor }: Occasion) => JSON.stringify(action.heldTarget?.(actor));

const formOn = (occasion: Occasion, editing: Editing): FormDraft => ({
  editing,
  journal: occasion.journal,
  heldTarget: heldTargetOf(occasion),
});

/** A form that was never touched. `opening` holds the values of the button or lead that opens it. */
export function freshForm(occasion: Occasion, opening: Values): FormDraft {
  const { fills } = attemptOf(occasion.action, occasion.actor, opening);
  return formOn(occasion, startEditing(filterValues(opening, (name, text) => text !== (fills[name] ?? ''))));
}

/** A calculator's form for another character. The task stays, and nothing of whoever's numbers were there. */
export function formForAnother(occasion: Occasion, calculator: Calculator, values: Values): FormDraft {
  const task = valuesLasting(calculator, values, 'target', 'attempt');
  const { fills } = attemptOf(occasion.action, occasion.actor, {});
  const hidden = occasion.action.hides ?? [];
  return freshForm(
    occasion,
    filterValues(task, (name) => !(name in fills) && !hidden.includes(name)),
  );
}

/** The form as it was left, if the journal is still as it was. */
export const resumed = ({ journal }: Occasion, draft: FormDraft | undefined) =>
  draft?.journal === journal ? draft : undefined;

/** What a button opens. If it names a target, a draft that has moved on to another target is not resumed. */
export function openForm(occasion: Occasion, opening: Values, draft?: FormDraft): FormDraft {
  const { input = '', task = [] } = attemptOf(occasion.action, occasion.actor, opening).calculator.target ?? {};
  const left = resumed(occasion, draft);
  const isSameTarget = Object.keys(opening).every(
    (name) => !opening[name] || ![input, ...task].includes(name) || left?.editing.values[name] === opening[name],
  );
  return left && isSameTarget ? left : freshForm(occasion, opening);
}

/** The given values that outlast a new entry. Whatever the sheet now fills, or no longer has, is not among them. */
function outlasting(form: FormDraft, occasion: Occasion, keepsTarget: boolean): Values {
  const given = form.editing.values;
  const { calculator, fills } = attemptOf(occasion.action, occasion.actor, given);
  const { fields } = new Form(calculator.inputs, given);
  const isTargetGone = form.heldTarget !== heldTargetOf(occasion) || fields[calculator.target?.input ?? '']?.error;
  const workedOut = calculator.folds?.map((fold) => fold.fills?.input) ?? [];
  const kept = {
    ...filterValues(given, (name) => calculator.inputs[name]?.ruling || calculator.target?.task?.includes(name)),
    ...valuesLasting(calculator, given, 'character'),
    ...(keepsTarget && !isTargetGone && valuesLasting(calculator, given, 'target')),
  };
  return filterValues(kept, (name) => !(name in fills) && !fields[name]?.error && !workedOut.includes(name));
}

/** The form once its own action is in the journal, ready for the next attempt. */
export function afterApplying(form: FormDraft, now: Occasion, opening: Values, keepsTarget = false): FormDraft {
  const { calculator } = attemptOf(now.action, now.actor, opening);
  const target = keepsTarget ? {} : valuesLasting(calculator, opening, 'target');
  // A ruling that was only being looked at does not go on to the next form.
  const kept = filterValues(outlasting(form, now, keepsTarget), (name) => !calculator.inputs[name]?.ruling);
  return freshForm(now, { ...target, ...kept });
}

/** An open form after something else has been written in the journal. Its attempt ends, and the reader can put it back. */
export function afterOtherEntry(form: FormDraft, now: Occasion): FormDraft {
  if (form.journal === now.journal) return form;
  if (now.action.byHand) return formOn(now, form.editing);
  const kept = outlasting(form, now, true);
  const values = filterValues(form.editing.values, (name) => !(name in kept));
  const label = 'what a new entry ended';
  return formOn(now, { ...startEditing(kept), ended: Object.keys(values).length > 0 ? { label, values } : undefined });
}
