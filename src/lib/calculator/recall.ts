// Inputs that the reader saves under a name, and what recalling them changes.
import type { Calculator } from './calculator';
import { blanks, isBlank, type Values } from './input';
import { inputsWithLifetime, rollInputs } from './lifetimes';
import { isOffDefault } from './link';

/** The inputs that can be saved: all that are set, except rolls and switches. */
export function savableInputs(calculator: Calculator, values: Values): string[] {
  const rolls = rollInputs(calculator);
  return Object.entries(calculator.inputs)
    .filter(([name, input]) => !input.ruling && !rolls.includes(name) && isOffDefault(input, values[name]))
    .map(([name]) => name);
}

/**
 * The values to save: the chosen inputs, and a blank for each unset one, so that a recall overwrites another character.
 * Unticked inputs are omitted, so a recall keeps them. If they cover the target, its blanks are omitted too.
 */
export function valuesToSave(calculator: Calculator, values: Values, chosen: readonly string[]): Values {
  const unticked = savableInputs(calculator, values).filter((name) => !chosen.includes(name));
  const target = inputsWithLifetime(calculator, 'target');
  const leavesTarget = target.some((name) => unticked.includes(name)) && !target.some((name) => chosen.includes(name));
  const others = [...inputsWithLifetime(calculator, 'character', 'attempt'), ...(leavesTarget ? [] : target)];
  return {
    ...blanks(others.filter((name) => !unticked.includes(name))),
    ...Object.fromEntries(chosen.map((name) => [name, values[name]])),
  };
}

/** The changes that recall saved inputs as a new attempt. A set saved without blanks replaces the whole character. */
export function recallChanges(calculator: Calculator, named: Values): Values {
  const character = inputsWithLifetime(calculator, 'character');
  const hasBlanks = Object.values(named).some(isBlank);
  const emptied = hasBlanks
    ? rollInputs(calculator)
    : [...inputsWithLifetime(calculator, 'attempt'), ...(character.some((name) => name in named) ? character : [])];
  return { ...blanks(emptied), ...named };
}
