// The reducer for a form. Controls only dispatch these changes, so a form behaves the same on every page.
import type { Preset } from './calculator';
import { type DiceChange, changeDice } from './dice-changes';
import {
  type Editing,
  type FormContext,
  helperFigure,
  restoreOffer,
  replace,
  set,
  shownForm,
  undo,
  withoutUndosOf,
} from './editing';
import type { Offer } from './form';
import { filterValues, isBlank, unset, type Values } from './input';
import { attemptInputs, inputsWithLifetime, opensAttempt } from './lifetimes';
import { readMisspelt } from './misspelt';

export type Change =
  /** Typed text may be incomplete, so `type` never clears other inputs. `choose` is a complete change, and may. */
  | { kind: 'type' | 'choose'; name: string; text: string }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'preset'; preset: Preset }
  | { kind: 'new-attempt' | 'clear' | 'undo' | 'put-back' }
  | DiceChange;

/** The inputs to clear if these changes choose another target. Choosing the first target clears nothing. */
function endedByChoice(context: FormContext, editing: Editing, changes: Values): string[] {
  const { calculator, fills, values } = shownForm(context, editing.values);
  if (!calculator.target) return [];
  const { input, otherwise = [], task = [] } = calculator.target;
  const isAnother = input in changes && (changes[input] ?? '') !== (values[input] ?? '');
  // Correcting a misspelt parameter is not a change of target, so the link's other values are kept.
  if (readMisspelt(input, values[input])) return [];
  if (!isAnother || [input, ...otherwise].every((name) => isBlank(values[name]))) return [];
  const ended = [...inputsWithLifetime(calculator, 'target'), ...attemptInputs(calculator, fills)];
  return ended.filter((name) => name in editing.values && !(name in changes) && !task.includes(name));
}

function takeOffer(context: FormContext, editing: Editing, { label, values }: Offer): Editing {
  const ended = endedByChoice(context, editing, values);
  const { otherwise = [] } = context.formFor(editing.values).calculator.target ?? {};
  const after = replace(context, editing, { label, values: { ...unset(ended), ...values } });
  const besidesTarget = ended.filter((name) => !otherwise.includes(name));
  return { ...after, ended: restoreOffer(context, editing, besidesTarget) };
}

/** If `name` is in a helper fold that has a figure, writes that figure over any typed value, with an undo step. */
function writeHelperFigure(context: FormContext, editing: Editing, name: string): Editing {
  const shown = shownForm(context, editing.values);
  const helper = shown.calculator.folds?.find(({ inputs }) => inputs.includes(name))?.fills;
  const figure = helper && helper.input !== name ? helperFigure(shown, helper) : undefined;
  if (!helper || figure === undefined) return editing;
  const label = shown.calculator.inputs[helper.input]?.label ?? helper.input;
  return replace(context, editing, { label, values: { [helper.input]: figure } });
}

function edit(context: FormContext, editing: Editing, name: string, text: string): Editing {
  const { calculator, values } = shownForm(context, editing.values);
  const isFree = (other: string) => isBlank(values[other]) || editing.examples.includes(other);
  const implied = filterValues((!isBlank(text) && calculator.inputs[name]?.implies) || {}, isFree);
  const edited = set(context, withoutUndosOf(editing, name), { ...implied, [name]: text });
  const after = writeHelperFigure(context, edited, name);
  return opensAttempt(calculator, values, name) ? { ...after, sinceRoll: [] } : after;
}

export function applyChange(context: FormContext, before: Editing, change: Change): Editing {
  const editing = { ...before, ended: undefined };
  const { calculator, fills } = context.formFor(editing.values);
  const attempt = attemptInputs(calculator, fills);
  const everything = inputsWithLifetime(calculator, 'character', 'target', 'attempt');
  switch (change.kind) {
    case 'type':
      return edit(context, editing, change.name, change.text);
    case 'choose': {
      const values = { [change.name]: change.text };
      return endedByChoice(context, editing, values).length > 0
        ? takeOffer(context, editing, { label: 'the choice', values })
        : edit(context, editing, change.name, change.text);
    }
    case 'offer':
      return takeOffer(context, editing, change.offer);
    case 'preset': {
      const { label, values, keepsCharacter } = change.preset;
      const ended = keepsCharacter ? [...inputsWithLifetime(calculator, 'target'), ...attempt] : everything;
      return { ...replace(context, editing, { label, values: { ...unset(ended), ...values } }), sinceRoll: [] };
    }
    case 'new-attempt':
      return replace(context, editing, { label: 'New attempt', values: unset(attempt) });
    case 'clear':
      return replace(context, editing, { label: 'Clear', values: unset(everything) });
    case 'undo':
      return undo(context, editing);
    case 'put-back':
      // Restored values belong to the current roll, so the next roll clears them again.
      return before.ended ? { ...set(context, editing, before.ended.values), sinceRoll: editing.sinceRoll } : editing;
    default:
      return changeDice(context, before, change);
  }
}
