import { parametersOf, trimmedParametersOf } from '../share/pasted-query';
import type { Calculator } from './calculator';
import { type Input, isBlank, type Values } from './input';
import { formatMisspelt, likelyName } from './misspelt';
import { formatQuery } from './query';

/** Whether this text is not blank and differs from the default. Any text differs from a derived default. */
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
  // A URL with no inputs opens the example, so the link to an empty form includes its first input, blank.
  const first = declared.slice(0, namesAnInput(calculator, named) ? 0 : 1).map(([name]) => [name, '']);
  return { ...Object.fromEntries(first), ...named };
}

/** The query that reopens these values. */
export const toQuery = (calculator: Calculator, values: Values) => formatQuery(linkValues(calculator, values));

/** Parses a query into values. A misspelt name puts an error on the likely input. Unknown names are ignored. */
export function readQuery({ inputs }: Calculator, query: string): Values {
  const known = Object.keys(inputs);
  const trimmed = new Map(trimmedParametersOf(query));
  const [named, misspelt]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const [typedName, whole] of new Map(parametersOf(query))) {
    const name = known.includes(typedName) ? typedName : likelyName(typedName, known);
    if (!name) continue;
    // Trailing punctuation is dropped only if it makes the value invalid, as free text may end in a full stop.
    const isBad = (text: string) => {
      const parsed = text ? inputs[name]?.parse(text) : undefined;
      return parsed?.error !== undefined && !parsed.isUnderstood;
    };
    const short = trimmed.get(typedName) ?? whole;
    const text = short !== whole && isBad(whole) && !isBad(short) ? short : whole;
    if (name === typedName) named[name] = text;
    else if (!isBlank(text)) misspelt[name] = formatMisspelt(typedName, text);
  }
  return { ...named, ...misspelt };
}
