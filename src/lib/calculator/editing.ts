// Every way in which a calculator's values change. An edit touches its own field; all else can be undone.
import type { Calculator, Fold, Preset } from './calculator';
import { Form } from './form';
import { blanks, filterValues, isBlank, type Values } from './input';
import type { Opening } from './opening';

const MOST_UNDOS = 50;

/** What one change replaced. */
interface Undo extends Opening {
  label: string;
  /** A roll comes back with the dice that answered it, or not at all. A helper's figure is taken back when it lapses. */
  kind?: 'roll' | 'helper';
}

export interface Editing extends Opening {
  /** Oldest first. */
  undos: readonly Undo[];
}

export function set(editing: Editing, changes: Values): Editing {
  const examples = editing.examples.filter((name) => !(name in changes));
  return { ...editing, values: { ...editing.values, ...changes }, examples };
}

/** Sets values in a way that `undo` takes back. */
export function replace(editing: Editing, label: string, changes: Values, kind?: Undo['kind']): Editing {
  const names = Object.keys(changes);
  const before = Object.fromEntries(names.map((name) => [name, editing.values[name] ?? '']));
  const values = kind ? before : filterValues(before, (name, text) => text !== (changes[name] ?? ''));
  if (Object.keys(values).length === 0) return set(editing, changes);
  const step = { label, kind, values, examples: editing.examples.filter((name) => name in changes) };
  return { ...set(editing, changes), undos: [...editing.undos, step].slice(-MOST_UNDOS) };
}

function takeBack(editing: Editing, step: Undo): Editing {
  const { values, examples } = set(editing, step.values);
  const restored = step.examples.filter((name) => name in step.values);
  return { values, examples: [...examples, ...restored], undos: editing.undos.filter((other) => other !== step) };
}

/** Takes back the latest replacement, and leaves whatever has been typed since. */
export function undo(editing: Editing): Editing {
  const step = editing.undos.at(-1);
  return step ? takeBack(editing, step) : editing;
}

/** What the reader types over is theirs, and no undo may take it away. */
function withoutUndosOf(undos: readonly Undo[], typed: string): Undo[] {
  return undos.flatMap((step) => {
    if (!(typed in step.values)) return step;
    const values = filterValues(step.values, (name) => name !== typed);
    return step.kind || Object.keys(values).length === 0 ? [] : { ...step, values };
  });
}

/** Writes a helper's figure. When it no longer has one, whatever it had replaced comes back. */
function refill({ inputs }: Calculator, fills: NonNullable<Fold['fills']>, before: Values, after: Editing): Editing {
  const { input } = fills;
  const [was, now] = [before, after.values].map((values) => fills.figure(new Form(inputs, values))?.toString());
  const isHelpers = was !== undefined && before[input] === was;
  if (now !== undefined) {
    const filled = { [input]: now };
    return isHelpers || isBlank(before[input])
      ? set(after, filled)
      : replace(after, inputs[input]?.label ?? input, filled, 'helper');
  }
  if (!isHelpers) return after;
  const step = after.undos.findLast(({ values }) => input in values);
  return step?.kind === 'helper' ? takeBack(after, step) : set(after, { [input]: '' });
}

/** The reader changes one input. */
export function edit(calculator: Calculator, editing: Editing, name: string, text: string): Editing {
  const isFree = (other: string) => isBlank(editing.values[other]) || editing.examples.includes(other);
  const implied = filterValues((!isBlank(text) && calculator.inputs[name]?.implies) || {}, isFree);
  const after = { ...set(editing, { ...implied, [name]: text }), undos: withoutUndosOf(editing.undos, name) };
  const fills = calculator.folds?.find((fold) => fold.inputs.includes(name))?.fills;
  return fills && fills.input !== name ? refill(calculator, fills, editing.values, after) : after;
}

/**
 * Puts a roll into its input. One that `continues` the dice already there keeps all else. A new one drops what answered
 * the old one; with no old one, what was entered ahead of it stays.
 */
export function roll(calculator: Calculator, editing: Editing, name: string, text: string, continues = false): Editing {
  const { inputs } = calculator;
  const { standIn = name, drops = [] } = inputs[name] ?? {};
  const hadRoll = !isBlank(editing.values[name]) || !isBlank(editing.values[standIn]);
  const dropped = !continues && hadRoll ? [standIn, ...drops] : [];
  return replace(editing, 'the roll', { ...blanks(dropped), [name]: text }, 'roll');
}

const namesOf = ({ inputs }: Calculator, keep: (input: Calculator['inputs'][string]) => unknown) =>
  Object.entries(inputs).flatMap(([name, input]) => (keep(input) ? name : []));

/** Blanks for all that belongs to one attempt. */
export const noDice = (calculator: Calculator) => blanks(namesOf(calculator, ({ perAttempt }) => perAttempt));

/** Blanks for all but the switches. */
export const noInputs = (calculator: Calculator) => blanks(namesOf(calculator, ({ ruling }) => !ruling));

export function applyPreset(calculator: Calculator, editing: Editing, { label, values, keepsOthers }: Preset): Editing {
  return replace(editing, label, { ...(keepsOthers ? noDice : noInputs)(calculator), ...values });
}
