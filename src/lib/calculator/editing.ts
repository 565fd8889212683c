// A form's state, and the operations that set its values, with or without an undo step.
import type { RolledDie } from '../dice/rolling';
import type { Calculator, Fold } from './calculator';
import { describeInput } from './describe';
import { Form, type Offer } from './form';
import { filterValues, isBlank, unset, type Values } from './input';
import { diceInputs } from './lifetimes';
import { isOffDefault } from './link';
import type { Opening } from './opening';
import { tableRulings, withTableRulings } from './rulings';

const MOST_UNDOS = 50;

/** The values before one change. An input that is in `names` but not in `values` was unset. */
interface Undo extends Opening {
  label: string;
  names: readonly string[];
  /** A roll is undone together with everything that it cleared, or not at all. */
  isRoll?: boolean;
}

/** All the state of a form, as plain JSON. Its controls keep none of their own. */
export interface Editing extends Opening {
  /** Oldest first. */
  undos: readonly Undo[];
  /** The inputs changed since the latest roll. They are meant for the next roll, so it does not clear them. */
  sinceRoll: readonly string[];
  /** The individual dice of each input's roll, if they were rolled or tapped in this form. */
  thrown: Readonly<Partial<Record<string, readonly RolledDie[]>>>;
  /** The sides of each die, for each input whose dice were all rolled by the site. */
  siteRolled: Readonly<Partial<Record<string, readonly number[]>>>;
  /** An offer to restore what the latest change cleared, other than dice. */
  ended?: Offer;
}

export const startEditing = (values: Values, examples: readonly string[] = []): Editing => ({
  values,
  examples,
  undos: [],
  sinceRoll: [],
  thrown: {},
  siteRolled: {},
});

/**
 * Whether the site rolled every die in this input. False if any die was tapped, typed, removed or read from a link.
 * Pass the field's `rolled` as `dice` to also check that the dice are the same, as 2d4 may have become 2d20.
 */
export function isSiteRolled({ siteRolled }: Editing, name: string, dice?: readonly RolledDie[]): boolean {
  const rolled = Object.hasOwn(siteRolled, name) ? siteRolled[name] : undefined;
  return rolled !== undefined && (!dice || String(dice.map(({ sides }) => sides)) === String(rolled));
}

/** The sources of the values that apply where the reader has entered none. */
export interface FormContext {
  /** Returns the calculator and the character's values. Both can depend on the chosen spell or spirit. */
  formFor(values: Values): { calculator: Calculator; fills: Values };
  /** The table's saved rulings. */
  table?: Values;
}

/** The context of a calculator that is used without a character. */
export const plainContext = (calculator: Calculator, table?: Values): FormContext => ({
  formFor: () => ({ calculator, fills: {} }),
  table,
});

export interface ShownForm {
  calculator: Calculator;
  fills: Values;
  /** The reader's values merged over the character's and the table's rulings. These determine the answer. */
  values: Values;
}

export function shownForm({ formFor, table }: FormContext, given: Values): ShownForm {
  const { calculator, fills } = formFor(given);
  return { calculator, fills, values: withTableRulings(calculator, { ...fills, ...given }, table) };
}

/** Merges `changes` into `given`. A change that is `undefined`, or equals the inherited value, unsets the input. */
function mergeChanges(context: FormContext, given: Values, changes: Values): Values {
  const merged = filterValues({ ...given, ...changes }, (_, text) => text !== undefined);
  const { calculator, fills } = context.formFor(merged);
  const inherited = { ...tableRulings(calculator, context.table), ...fills };
  return filterValues(merged, (name, text) => !(name in changes) || text !== (inherited[name] ?? ''));
}

export const helperFigure = ({ calculator, values }: ShownForm, helper: NonNullable<Fold['fills']>) =>
  helper.figure(new Form(calculator.inputs, values))?.toString();

/** Adds the recomputed figure of each helper fold whose inputs change, unless the reader has typed another. */
function withHelpers(context: FormContext, given: Values, changes: Values): Values {
  const before = shownForm(context, given);
  const figures = (before.calculator.folds ?? []).flatMap(({ inputs, fills: helper }) => {
    if (!helper || helper.input in changes || !inputs.some((name) => name in changes)) return [];
    const typed = before.values[helper.input];
    if (!isBlank(typed) && typed !== helperFigure(before, helper)) return [];
    return [[helper.input, helperFigure(shownForm(context, mergeChanges(context, given, changes)), helper)]];
  });
  return { ...changes, ...Object.fromEntries(figures) };
}

export function set(context: FormContext, editing: Editing, changes: Values): Editing {
  const all = withHelpers(context, editing.values, changes);
  const unchanged = <T>(byInput: Record<string, T>) =>
    Object.fromEntries(Object.entries(byInput).filter(([name]) => !(name in all)));
  return {
    ...editing,
    values: mergeChanges(context, editing.values, all),
    examples: editing.examples.filter((name) => !(name in all)),
    sinceRoll: [...new Set([...editing.sinceRoll, ...Object.keys(all)])],
    thrown: unchanged(editing.thrown),
    siteRolled: unchanged(editing.siteRolled),
  };
}

/** Sets values and records an undo step. */
export function replace(context: FormContext, editing: Editing, { label, values }: Offer, isRoll?: boolean): Editing {
  const after = set(context, editing, values);
  const changed = Object.keys({ ...editing.values, ...after.values }).filter(
    (name) => editing.values[name] !== after.values[name],
  );
  const names = isRoll ? [...new Set([...Object.keys(values), ...changed])] : changed;
  if (names.length === 0) return after;
  const step = {
    label,
    names,
    isRoll,
    values: filterValues(editing.values, (name) => names.includes(name)),
    examples: editing.examples.filter((name) => names.includes(name)),
  };
  return { ...after, undos: [...editing.undos, step].slice(-MOST_UNDOS) };
}

/** Reverts the latest undo step, keeping whatever has been typed since. */
export function undo(context: FormContext, editing: Editing): Editing {
  const step = editing.undos.at(-1);
  if (!step) return editing;
  const restored = set(context, editing, { ...unset(step.names), ...step.values });
  return {
    ...restored,
    examples: [...restored.examples, ...step.examples],
    sinceRoll: editing.sinceRoll,
    undos: editing.undos.slice(0, -1),
  };
}

/** Removes an input from the undo history, so that Undo cannot overwrite what the reader has typed there. */
export function withoutUndosOf(editing: Editing, typed: string): Editing {
  const undos = editing.undos.flatMap((step) => {
    if (!step.names.includes(typed)) return step;
    const isOther = (name: string) => name !== typed;
    const [names, examples] = [step.names.filter(isOther), step.examples.filter(isOther)];
    return step.isRoll || names.length === 0
      ? []
      : { ...step, names, examples, values: filterValues(step.values, isOther) };
  });
  return { ...editing, undos };
}

/** An offer to restore the reader's values of these inputs. It omits dice and the example's values. */
export function restoreOffer(context: FormContext, editing: Editing, names: readonly string[]): Offer | undefined {
  const { calculator, fills } = context.formFor(editing.values);
  const leftOut = [...diceInputs(calculator), ...editing.examples];
  const lost = Object.entries(calculator.inputs).flatMap(([name, input]) => {
    const text = editing.values[name];
    if (!names.includes(name) || leftOut.includes(name) || isBlank(text)) return [];
    return name in fills || isOffDefault(input, text) ? { name, text, words: describeInput(input, text) } : [];
  });
  if (lost.length === 0) return undefined;
  return {
    label: lost.map(({ words }) => words).join(' · '),
    values: Object.fromEntries(lost.map(({ name, text }) => [name, text])),
  };
}
