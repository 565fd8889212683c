// The state of an action's form: its initial values, when a draft resumes, and what a new journal entry clears.
import type { Calculator } from '../calculator/calculator';
import { type Editing, type FormContext, startEditing } from '../calculator/editing';
import { Form } from '../calculator/form';
import { filterValues, type Values } from '../calculator/input';
import { valuesWithLifetime } from '../calculator/lifetimes';
import type { Action, Actor } from './action';
import { attemptOf, playedCalculator } from './attempt';

/** An action, with the current state of the character that takes it. */
export interface ActionContext {
  action: Action;
  actor: Actor;
  /** Identifies the state of the journal: it changes with every new entry. */
  journal: string;
}

/** A form's state and the version of the journal that it was entered on. It is stored as JSON. */
export interface FormDraft {
  editing: Editing;
  journal: string;
  /** From the action's `heldTarget`. */
  heldTarget?: string;
}

export function contextOf({ action, actor }: Pick<ActionContext, 'action' | 'actor'>, table?: Values): FormContext {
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

const heldTargetOf = ({ action, actor }: ActionContext) => JSON.stringify(action.heldTarget?.(actor));

const formOn = (actionContext: ActionContext, editing: Editing): FormDraft => ({
  editing,
  journal: actionContext.journal,
  heldTarget: heldTargetOf(actionContext),
});

/** Creates an unedited form. `opening` holds the values from the button or lead that opens it. */
export function freshForm(actionContext: ActionContext, opening: Values): FormDraft {
  const { fills } = attemptOf(actionContext.action, actionContext.actor, opening);
  return formOn(actionContext, startEditing(filterValues(opening, (name, text) => text !== (fills[name] ?? ''))));
}

/** Creates the form that a player sees first. If nothing is given, it starts on the action's first target. */
export function firstForm(actionContext: ActionContext, opening: Values): FormDraft {
  const { action, actor } = actionContext;
  return freshForm(
    actionContext,
    Object.keys(opening).length > 0 ? opening : (action.firstTarget?.(actor.sheet) ?? {}),
  );
}

/** Moves a calculator's form to another character. Keeps the task's inputs and drops the character's. */
export function formForAnother(actionContext: ActionContext, calculator: Calculator, values: Values): FormDraft {
  const task = valuesWithLifetime(calculator, values, 'target', 'attempt');
  const { fills } = attemptOf(actionContext.action, actionContext.actor, {});
  const hidden = actionContext.action.hides ?? [];
  return freshForm(
    actionContext,
    filterValues(task, (name) => !(name in fills) && !hidden.includes(name)),
  );
}

/** Returns the draft only if the journal has not changed since it was saved. */
export const resumed = ({ journal }: ActionContext, draft: FormDraft | undefined) =>
  draft?.journal === journal ? draft : undefined;

/** Resumes the draft or creates a form. A draft is not resumed if `opening` names a different target. */
export function openForm(actionContext: ActionContext, opening: Values, draft?: FormDraft): FormDraft {
  const { input = '', task = [] } =
    attemptOf(actionContext.action, actionContext.actor, opening).calculator.target ?? {};
  const resumable = resumed(actionContext, draft);
  const isSameTarget = Object.keys(opening).every(
    (name) => !opening[name] || ![input, ...task].includes(name) || resumable?.editing.values[name] === opening[name],
  );
  return resumable && isSameTarget ? resumable : firstForm(actionContext, opening);
}

/** Returns the entered values to keep after a new entry, except any that the sheet fills or makes invalid. */
function valuesToKeep(form: FormDraft, actionContext: ActionContext, keepsTarget: boolean): Values {
  const given = form.editing.values;
  const { calculator, fills } = attemptOf(actionContext.action, actionContext.actor, given);
  const { fields } = new Form(calculator.inputs, given);
  const isTargetGone = form.heldTarget !== heldTargetOf(actionContext) || fields[calculator.target?.input ?? '']?.error;
  const workedOut = calculator.folds?.map((fold) => fold.fills?.input) ?? [];
  const kept = {
    ...filterValues(given, (name) => calculator.inputs[name]?.ruling || calculator.target?.task?.includes(name)),
    ...valuesWithLifetime(calculator, given, 'character'),
    ...(keepsTarget && !isTargetGone && valuesWithLifetime(calculator, given, 'target')),
  };
  return filterValues(kept, (name) => !(name in fills) && !fields[name]?.error && !workedOut.includes(name));
}

/** Resets the form for the next attempt, after its action has been applied. */
export function afterApplying(form: FormDraft, now: ActionContext, opening: Values, keepsTarget = false): FormDraft {
  const { calculator } = attemptOf(now.action, now.actor, opening);
  const target = keepsTarget ? {} : valuesWithLifetime(calculator, opening, 'target');
  // A ruling that was only being previewed is not carried over to the next form.
  const kept = filterValues(valuesToKeep(form, now, keepsTarget), (name) => !calculator.inputs[name]?.ruling);
  return freshForm(now, { ...target, ...kept });
}

/** Updates an open form after an unrelated entry. The attempt's inputs are cleared, but can be restored. */
export function afterOtherEntry(form: FormDraft, now: ActionContext): FormDraft {
  if (form.journal === now.journal) return form;
  if (now.action.byHand) return formOn(now, form.editing);
  const kept = valuesToKeep(form, now, true);
  const values = filterValues(form.editing.values, (name) => !(name in kept));
  const label = 'what a new entry ended';
  return formOn(now, { ...startEditing(kept), ended: Object.keys(values).length > 0 ? { label, values } : undefined });
}
