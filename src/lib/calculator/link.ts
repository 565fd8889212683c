import { parametersOf, trimmedParametersOf } from '../pasted';
import type { Calculator } from './calculator';
import { filterValues, type Input, isBlank, type Values } from './input';
import { formatQuery } from './query';

/** Whether this text says something that leaving the input out would not. */
export function isOffDefault(input: Input, text: string | undefined): text is string {
  if (isBlank(text)) return false;
  if (input.default === undefined || input.follows) return true;
  const [typed, fallback] = [input.parse(text), input.parse(input.default)];
  return !('value' in typed && 'value' in fallback && String(typed.value) === String(fallback.value));
}

export const namesAnInput = ({ inputs }: Calculator, values: Values) =>
  Object.keys(values).some((name) => !inputs[name]?.ruling);

/** The values that a link holds: every input and switch that is off its default. */
export function linkValues(calculator: Calculator, values: Values): Values {
  const declared = Object.entries(calculator.inputs).filter(([, { unlinked }]) => !unlinked);
  const named = Object.fromEntries(
    declared.filter(([name, input]) => isOffDefault(input, values[name])).map(([name]) => [name, values[name]?.trim()]),
  );
  // An address that names no input opens the example, so an emptied form names its first input.
  const first = declared.slice(0, namesAnInput(calculator, named) ? 0 : 1).map(([name]) => [name, '']);
  return { ...Object.fromEntries(first), ...named };
}

/** The query that reopens these values. */
export const toQuery = (calculator: Calculator, values: Values) => formatQuery(linkValues(calculator, values));

/** The inputs and switches that a query names. Unknown parameters are ignored. */
export function readQuery({ inputs }: Calculator, query: string): Values {
  const read = (parameters: [string, string][]) =>
    filterValues(Object.fromEntries(parameters), (name) => Object.hasOwn(inputs, name));
  const [whole, trimmed] = [read(parametersOf(query)), read(trimmedParametersOf(query))];
  // Closing marks are dropped only where they spoil the value: a request may well end in a full stop.
  const isBad = (name: string, text = '') => text !== '' && 'error' in (inputs[name]?.parse(text) ?? {});
  const spoilt = (name: string) =>
    whole[name] !== trimmed[name] && isBad(name, whole[name]) && !isBad(name, trimmed[name]);
  return { ...whole, ...filterValues(trimmed, spoilt) };
}
