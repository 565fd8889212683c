// A parameter whose name is nearly an input's, such as `meduim`. Ignoring it would silently give another result.
import { isOneSlip } from '../text/typing';

/** Shorter names are within one typo of too many others. */
const SHORTEST_NAME = 5;

/** The first of the `known` names that is one typo away from `name`, unless `name` is itself known. */
export function likelyName(name: string, known: readonly string[]): string | undefined {
  if (name.length < SHORTEST_NAME || known.includes(name)) return undefined;
  return known.find((each) => isOneSlip(name, each));
}

/** The text to store in the likely input, so that the error survives a reload and any edit clears it. */
export const formatMisspelt = (typedName: string, value: string) => `${typedName}=${value}`;

/** Reads what `formatMisspelt` wrote in the input called `name`. */
export function readMisspelt(name: string, text = ''): { typedName: string; value: string } | undefined {
  const typedName = text.slice(0, Math.max(0, text.indexOf('=')));
  return likelyName(typedName, [name]) ? { typedName, value: text.slice(typedName.length + 1) } : undefined;
}
