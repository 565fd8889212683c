// Everything that a reader can do to a form. Controls only report these, so a form behaves alike wherever it stands.
import type { Preset } from './calculator';
import { type DiceChange, changeDice } from './dice-changes';
import {
  type Editing,
  type FormContext,
  helperFigure,
  offerBack,
  replace,
  set,
  shownForm,
  undo,
  withoutUndosOf,
} from './editing';
import type { Offer } from './form';
import { filterValues, isBlank, unset, type Values } from './input';
import { attemptInputs, inputsLasting, opensAttempt } from './lifetimes';
import { readMisspelt } from './misspelt';

export type Change =
  /** Typing may be half-way through a value, so it never ends another input. Choosing is one whole step. */
  | { kind: 'type' | 'choose'; name: string; text: string }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'preset'; preset: Preset }
  | { kind: 'new-attempt' | 'clear' | 'undo' | 'put-back' }
  | DiceChange;

/** The inputs that end if these changes choose another target. What was entered ahead of a first target stays. */
function endedByChoice(context: FormContext, editing: Editing, changes: Values): string[] {
  const { calculator, fills, values } = shownForm(context, editing.values);
  if (!calculator.target) return [];
  const { input, otherwise = [], task = [] } = calculator.target;
  const isAnother = input in changes && (changes[input] ?? '') !== (values[input] ?? '');
  // A target that came under a misspelt name was never chosen, so the rest of its link stays.
  if (readMisspelt(input, values[input])) return [];
  if (!isAnother || [input, ...otherwise].every((name) => isBlank(values[name]))) return [];
  const ended = [...inputsLasting(calculator, 'target'), ...attemptInputs(calculator, fills)];
  return ended.filter((name) => name in editing.values && !(name in changes) && !task.includes(name));
}

function takeOffer(context: FormContext, editing: Editing, { label, values }: Offer): Editing {
  const ended = endedByChoice(context, editing, values);
  const { otherwise = [] } = context.formFor(editing.values).calculator.target ?? {};
  const after = replace(context, editing, { label, values: { ...unset(ended), ...values } });
  const besidesTarget = ended.filter((name) => !otherwise.includes(name));
  return { ...after, ended: offerBack(context, editing, besidesTarget) };
}

/** A helper that has come to a figure writes it over a typed one, which Undo brings back. */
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
  const everything = inputsLasting(calculator, 'character', 'target', 'attempt');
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
      const ended = keepsCharacter ? [...inputsLasting(calculator, 'target'), ...attempt] : everything;
      return { ...replace(context, editing, { label, values: { ...unset(ended), ...values } }), sinceRoll: [] };
    }
    case 'new-attempt':
      return replace(context, editing, { label: 'New attempt', values: unset(attempt) });
    case 'clear':
      return replace(context, editing, { label: 'Clear', values: unset(everything) });
    case 'undo':
      return undo(context, editing);
    case 'put-back':
      // They now serve the roll that is showing, so the next roll ends them again.
      return before.ended ? { ...set(context, editing, before.ended.values), sinceRoll: editing.sinceRoll } : editing;
    default:
      return changeDice(context, before, change);
  }
}
