// Inputs that the reader saves under a name, and what recalling them changes.
import type { Calculator } from './calculator';
import { blanks, isBlank, type Values } from './input';
import { inputsLasting, rollInputs } from './lifetimes';
import { isOffDefault } from './link';

/** The inputs that can be saved: all that are set, but for rolls and switches. */
export function nameable(calculator: Calculator, values: Values): string[] {
  const rolls = rollInputs(calculator);
  return Object.entries(calculator.inputs)
    .filter(([name, input]) => !input.ruling && !rolls.includes(name) && isOffDefault(input, values[name]))
    .map(([name]) => name);
}

/**
 * The chosen inputs, and a blank for each that is not set, so that a recall inherits nothing from another character.
 * An unticked input is left out, so that a recall leaves it alone. If that is all of the target, so is the rest of the target.
 */
export function valuesToName(calculator: Calculator, values: Values, chosen: readonly string[]): Values {
  const unticked = nameable(calculator, values).filter((name) => !chosen.includes(name));
  const target = inputsLasting(calculator, 'target');
  const leavesTarget = target.some((name) => unticked.includes(name)) && !target.some((name) => chosen.includes(name));
  const others = [...inputsLasting(calculator, 'character', 'attempt'), ...(leavesTarget ? [] : target)];
  return {
    ...blanks(others.filter((name) => !unticked.includes(name))),
    ...Object.fromEntries(chosen.map((name) => [name, values[name]])),
  };
}

/** The changes that recall a set, as a new attempt. A set with no blanks does not say what it lacks, so it is a whole character. */
export function recalled(calculator: Calculator, named: Values): Values {
  const character = inputsLasting(calculator, 'character');
  const saysWhatItLacks = Object.values(named).some(isBlank);
  const emptied = saysWhatItLacks
    ? rollInputs(calculator)
    : [...inputsLasting(calculator, 'attempt'), ...(character.some((name) => name in named) ? character : [])];
  return { ...blanks(emptied), ...named };
}
