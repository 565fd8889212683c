import type { NamedInputs } from '../../browser/store/format';
import { edit } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import { isOffDefault } from '../../lib/calculator/link';
import { isRoll, type Standing } from './standing';

const blanks = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, '']));

/** The inputs that say something about a character or a task. Rolls and switches do not. */
export function nameable({ calculator, values }: Standing): string[] {
  return Object.entries(calculator.inputs)
    .filter(([name, input]) => !input.ruling && !isRoll(input) && isOffDefault(input, values[name]))
    .map(([name]) => name);
}

/** With every input chosen, the rest are kept as blanks, so that a recall gives the very same answer. */
export function valuesToName(standing: Standing, chosen: readonly string[]): Values {
  const { inputs } = standing.calculator;
  const whole = nameable(standing).every((name) => chosen.includes(name));
  return {
    ...blanks(whole ? Object.keys(inputs).filter((name) => !inputs[name]?.ruling) : []),
    ...Object.fromEntries(chosen.map((name) => [name, standing.values[name]])),
  };
}

/** Lays named inputs over the others. What only another character sets is emptied, so that none inherits a bonus. */
export function recalled({ calculator, values }: Standing, chosen: NamedInputs, all: readonly NamedInputs[]): Values {
  const partial = all.filter((named) => Object.values(named.values).every(Boolean));
  return edit(calculator, values, {
    ...blanks(partial.flatMap((named) => Object.keys(named.values))),
    ...chosen.values,
  });
}
