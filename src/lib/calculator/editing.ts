// A form's state, and the three ways in which its values change: set, replaced so that Undo brings them back, and ended.
import type { RolledDie } from '../dice/rolling';
import type { Calculator, Fold } from './calculator';
import { describeInput } from './describe';
import { Form, type Offer } from './form';
import { filterValues, isBlank, unset, type Values } from './input';
import { diceInputs } from './lifetimes';
import { isOffDefault } from './link';
import type { Opening } from './opening';
import { tableRulings, underRulings } from './rulings';

const MOST_UNDOS = 50;

/** What one change replaced. An input that is among `names` and not in `values` was unset. */
interface Undo extends Opening {
  label: string;
  names: readonly string[];
  /** A roll comes back with everything that it ended, or not at all. */
  isRoll?: boolean;
}

/** All the state of a form, as plain JSON. Its controls keep none of their own. */
export interface Editing extends Opening {
  /** Oldest first. */
  undos: readonly Undo[];
  /** The inputs that were changed after the latest roll. They are meant for the next one, so it does not end them. */
  sinceRoll: readonly string[];
  /** By input, the dice behind the roll that it holds, if they were rolled or tapped here. */
  thrown: Readonly<Partial<Record<string, readonly RolledDie[]>>>;
  /** By input, the sides of each die of a roll that the site made in full. */
  siteRolled: Readonly<Partial<Record<string, readonly number[]>>>;
  /** What the latest change ended besides dice, described so that the reader can put it back. */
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
 * Whether the site rolled every die that this input holds. It did not once any was tapped, typed or taken back, nor did it
 * roll a link's. Pass the field's `rolled` to also rule out faces that now stand for other dice, as after 2d4 became 2d20.
 */
export function isSiteRolled({ siteRolled }: Editing, name: string, dice?: readonly RolledDie[]): boolean {
  const rolled = Object.hasOwn(siteRolled, name) ? siteRolled[name] : undefined;
  return rolled !== undefined && (!dice || String(dice.map(({ sides }) => sides)) === String(rolled));
}

/** What the reader's values are laid over. */
export interface FormContext {
  /** The form for these values, and what a character fills into it. A chosen spell or spirit can change both. */
  formFor(values: Values): { calculator: Calculator; fills: Values };
  /** The table's saved rulings. */
  table?: Values;
}

/** The context of a calculator that no character fills. */
export const plainContext = (calculator: Calculator, table?: Values): FormContext => ({
  formFor: () => ({ calculator, fills: {} }),
  table,
});

export interface ShownForm {
  calculator: Calculator;
  fills: Values;
  /** The reader's values over the character's, under the table's rulings. The answer is a function of these. */
  values: Values;
}

export function shownForm({ formFor, table }: FormContext, given: Values): ShownForm {
  const { calculator, fills } = formFor(given);
  return { calculator, fills, values: underRulings(calculator, { ...fills, ...given }, table) };
}

/** An input that is set to what lies beneath it goes back to following that. `undefined` unsets one. */
function laidOver(context: FormContext, given: Values, changes: Values): Values {
  const merged = filterValues({ ...given, ...changes }, (_, text) => text !== undefined);
  const { calculator, fills } = context.formFor(merged);
  const beneath = { ...tableRulings(calculator, context.table), ...fills };
  return filterValues(merged, (name, text) => !(name in changes) || text !== (beneath[name] ?? ''));
}

export const helperFigure = ({ calculator, values }: ShownForm, helper: NonNullable<Fold['fills']>) =>
  helper.figure(new Form(calculator.inputs, values))?.toString();

/** A figure that a helper wrote follows the helper's inputs, and is unset while the helper has none. */
function withHelpers(context: FormContext, given: Values, changes: Values): Values {
  const before = shownForm(context, given);
  const figures = (before.calculator.folds ?? []).flatMap(({ inputs, fills: helper }) => {
    if (!helper || helper.input in changes || !inputs.some((name) => name in changes)) return [];
    const typed = before.values[helper.input];
    if (!isBlank(typed) && typed !== helperFigure(before, helper)) return [];
    return [[helper.input, helperFigure(shownForm(context, laidOver(context, given, changes)), helper)]];
  });
  return { ...changes, ...Object.fromEntries(figures) };
}

export function set(context: FormContext, editing: Editing, changes: Values): Editing {
  const all = withHelpers(context, editing.values, changes);
  const unchanged = <T>(byInput: Record<string, T>) =>
    Object.fromEntries(Object.entries(byInput).filter(([name]) => !(name in all)));
  return {
    ...editing,
    values: laidOver(context, editing.values, all),
    examples: editing.examples.filter((name) => !(name in all)),
    sinceRoll: [...new Set([...editing.sinceRoll, ...Object.keys(all)])],
    thrown: unchanged(editing.thrown),
    siteRolled: unchanged(editing.siteRolled),
  };
}

/** Sets values in a way that `undo` takes back. */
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

/** Takes back the latest replacement, and leaves whatever has been typed since. */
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

/** What the reader types over is theirs, and no undo may take it away. */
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

/** The offer that puts back those of these inputs that the reader had set. Dice and the example's values are left out. */
export function offerBack(context: FormContext, editing: Editing, names: readonly string[]): Offer | undefined {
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
