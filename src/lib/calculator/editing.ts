import { type NextDie, rollOut } from '../dice/rolling';
import { type Calculator, evaluate, type Preset } from './calculator';
import { Form, isBlank } from './form';
import type { Values } from './input';

const describeDice = (next: NextDie | undefined) => next && JSON.stringify(rollOut(next, () => 1));

/** Empties the faces that were rolled for other dice than are now needed. */
function withoutStaleFaces(calculator: Calculator, before: Values, after: Values): Values {
  const untouched = Object.entries(calculator.inputs)
    .filter(([name, { control }]) => control.kind === 'faces' && !isBlank(after[name]) && after[name] === before[name])
    .map(([name]) => name);
  if (untouched.length === 0) return after;

  const [was, now] = [evaluate(calculator, before).fields, evaluate(calculator, after).fields];
  const stale = untouched.filter((name) => {
    const [oldDice, newDice] = [describeDice(was[name]?.dice), describeDice(now[name]?.dice)];
    if (!newDice) return false; // Half-way through retyping a pool, the dice are unknown, not different.
    return oldDice ? oldDice !== newDice : Boolean(now[name]?.error ?? now[name]?.awaited);
  });
  return { ...after, ...Object.fromEntries(stale.map((name) => [name, ''])) };
}

/** The values after the reader changes some inputs, with whatever that clears or fills. */
export function edit(calculator: Calculator, before: Values, changes: Values): Values {
  const names = Object.keys(changes);
  const cleared = names.flatMap((name) => calculator.inputs[name]?.clears ?? []).map((name) => [name, '']);
  let after: Values = { ...before, ...Object.fromEntries(cleared), ...changes };
  for (const fold of calculator.folds ?? []) {
    if (!fold.inputs.some((name) => names.includes(name))) continue;
    after = { ...after, ...fold.fills?.(new Form(calculator.inputs, after)), ...changes };
  }
  return withoutStaleFaces(calculator, before, after);
}

/** Only the switches among these values. */
export function switchesOf({ inputs }: Calculator, values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => inputs[name]?.ruling));
}

/** A worked example keeps the table's rulings, unless it names its own. */
export function applyPreset(calculator: Calculator, before: Values, { values, keepsOthers }: Preset): Values {
  return keepsOthers ? edit(calculator, before, values) : { ...switchesOf(calculator, before), ...values };
}
