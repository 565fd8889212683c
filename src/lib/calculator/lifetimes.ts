// Input lifetimes, which decide what is cleared when the reader rolls again or chooses another target.
import type { Calculator } from './calculator';
import { filterValues, type Input, isBlank, type Lifetime, type Values } from './input';

export const isRoll = ({ control }: Input) => control.kind === 'faces' || control.kind === 'total';

const namesWhere = ({ inputs }: Calculator, test: (input: Input, name: string) => unknown) =>
  Object.entries(inputs).flatMap(([name, input]) => (test(input, name) ? name : []));

/** The inputs with one of these lifetimes. Switches are excluded, as they follow the table's rulings. */
export const inputsWithLifetime = (calculator: Calculator, ...lifetimes: Lifetime[]) =>
  namesWhere(calculator, ({ lasts, ruling }) => !ruling && lifetimes.includes(lasts));

export function valuesWithLifetime(calculator: Calculator, values: Values, ...lifetimes: Lifetime[]): Values {
  const names = inputsWithLifetime(calculator, ...lifetimes);
  return filterValues(values, (name) => names.includes(name));
}

/** A roll's own input, and the one that takes its total in place of the faces. */
function waysToGive({ inputs }: Calculator, roll: string): string[] {
  const standIn = inputs[roll]?.standIn;
  return standIn ? [roll, standIn] : [roll];
}

export const isRolled = (calculator: Calculator, values: Values, roll: string) =>
  waysToGive(calculator, roll).some((name) => !isBlank(values[name]));

/** The inputs that respond to a roll, directly or indirectly. */
export const answersTo = (calculator: Calculator, roll: string): string[] =>
  namesWhere(calculator, ({ answers }) => answers === roll).flatMap((name) => [
    ...waysToGive(calculator, name),
    ...answersTo(calculator, name),
  ]);

/** The inputs that hold dice, as faces or as a total. */
export const diceInputs = (calculator: Calculator) =>
  namesWhere(calculator, isRoll).flatMap((name) => waysToGive(calculator, name));

/** The dice inputs and the inputs that respond to them. None of them carries over to another attempt. */
export const rollInputs = (calculator: Calculator) => [
  ...diceInputs(calculator),
  ...namesWhere(calculator, ({ answers }) => answers),
];

/** The inputs that last for one attempt. They include any override of a character's value in `fills`. */
export const attemptInputs = (calculator: Calculator, fills: Values) => [
  ...inputsWithLifetime(calculator, 'attempt'),
  ...inputsWithLifetime(calculator, 'character').filter((name) => name in fills),
];

/** Whether this input holds a roll that starts an attempt, as opposed to one that responds to another roll. */
export function opensAttempt(calculator: Calculator, values: Values, name: string): boolean {
  const [roll] = namesWhere(calculator, (input, each) => isRoll(input) && waysToGive(calculator, each).includes(name));
  const answered = roll && calculator.inputs[roll]?.answers;
  return roll !== undefined && !(answered && isRolled(calculator, values, answered));
}
