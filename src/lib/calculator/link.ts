import type { Calculator } from './calculator';
import { isBlank } from './form';
import type { Input, Values } from './input';
import { formatQuery } from './query';

/** Whether this text says something that leaving the input out would not. */
export function isOffDefault(input: Input, text: string | undefined): text is string {
  if (isBlank(text)) return false;
  if (input.default === undefined || input.follows) return true;
  const [typed, fallback] = [input.parse(text), input.parse(input.default)];
  return !('value' in typed && 'value' in fallback && String(typed.value) === String(fallback.value));
}

const namesAnInput = ({ inputs }: Calculator, values: Values) =>
  Object.keys(values).some((name) => !inputs[name]?.ruling);

/** The query that reopens these values: every input and switch that is off its default. */
export function toQuery(calculator: Calculator, values: Values): string {
  const declared = Object.entries(calculator.inputs);
  const named = Object.fromEntries(
    declared.filter(([name, input]) => isOffDefault(input, values[name])).map(([name]) => [name, values[name]?.trim()]),
  );
  // An address that names no input opens the example, so an emptied form names its first input.
  const first = declared.slice(0, namesAnInput(calculator, named) ? 0 : 1).map(([name]) => [name, '']);
  return formatQuery({ ...Object.fromEntries(first), ...named });
}

/**
 * What a query opens. One that names an input is a shared link: it is read alone, and what it leaves out takes the default.
 * Any other opens on `example`, under the switches that it names. Unknown parameters are ignored.
 */
export function fromQuery(
  calculator: Calculator,
  query: string,
  example = calculator.example,
): { values: Values; shared: boolean } {
  const given = [...new URLSearchParams(query)]
    .map(([name, text]) => [name.toLowerCase(), text] as const)
    .filter(([name]) => Object.hasOwn(calculator.inputs, name));
  const values = Object.fromEntries(given);
  return { values: namesAnInput(calculator, values) ? values : { ...example, ...values }, shared: given.length > 0 };
}
