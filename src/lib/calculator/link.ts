import { parametersOf, trimmedParametersOf } from '../share/pasted-query';
import type { Calculator } from './calculator';
import { type Input, isBlank, type Values } from './input';
import { formatMisspelt, likelyName } from './misspelt';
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

/** The inputs and switches that a query names. A misspelt name leaves its likely input refused, and any other is ignored. */
export function readQuery({ inputs }: Calculator, query: string): Values {
  const known = Object.keys(inputs);
  const trimmed = new Map(trimmedParametersOf(query));
  const [named, misspelt]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const [typedName, whole] of new Map(parametersOf(query))) {
    const name = known.includes(typedName) ? typedName : likelyName(typedName, known);
    if (!name) continue;
    // Closing marks are dropped only where they spoil the value: a request may well end in a full stop.
    const isBad = (text: string) => text !== '' && 'error' in (inputs[name]?.parse(text) ?? {});
    const short = trimmed.get(typedName) ?? whole;
    const text = short !== whole && isBad(whole) && !isBad(short) ? short : whole;
    if (name === typedName) named[name] = text;
    else if (!isBlank(text)) misspelt[name] = formatMisspelt(typedName, text);
  }
  return { ...named, ...misspelt };
}
