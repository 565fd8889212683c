import type { NamedInputs } from '../../browser/store/format';
import { noDice } from '../../lib/calculator/editing';
import { blanks, filterValues, type Values } from '../../lib/calculator/input';
import { isOffDefault } from '../../lib/calculator/link';
import type { CalculatorState } from '../../lib/calculator/state';

/** The inputs that say something about a character or a task. Rolls and switches do not. */
export function nameable({ calculator, values }: CalculatorState): string[] {
  return Object.entries(calculator.inputs)
    .filter(([name, input]) => !input.ruling && !input.perAttempt && isOffDefault(input, values[name]))
    .map(([name]) => name);
}

/** With every input chosen, the rest are kept as blanks, so that a recall gives the very same answer. */
export function valuesToName(state: CalculatorState, chosen: readonly string[]): Values {
  const { inputs } = state.calculator;
  const whole = nameable(state).every((name) => chosen.includes(name));
  return {
    ...blanks(whole ? Object.keys(inputs).filter((name) => !inputs[name]?.ruling) : []),
    ...Object.fromEntries(chosen.map((name) => [name, state.values[name]])),
  };
}

/**
 * The changes that recall some named inputs, as a new attempt. What came from another set is emptied, so that no
 * character inherits a bonus: all that a partial set names, and whatever still stands as a whole set has it.
 */
export function recalled(
  { calculator, values }: CalculatorState,
  chosen: NamedInputs,
  all: readonly NamedInputs[],
): Values {
  const inherited = all.flatMap((named) => {
    const isPartial = Object.values(named.values).every(Boolean);
    return Object.keys(filterValues(named.values, (name, text) => isPartial || (text && text === values[name])));
  });
  return { ...noDice(calculator), ...blanks(inherited), ...chosen.values };
}
