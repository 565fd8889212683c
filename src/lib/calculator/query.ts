import type { Values } from './input';

/** A query string, with its `?`, or '' for no values. Commas and slashes stay readable. */
export function formatQuery(values: Values): string {
  const pairs = Object.entries(values).filter((pair): pair is [string, string] => pair[1] !== undefined);
  const query = String(new URLSearchParams(pairs))
    .replace(/%2C(?!$)/g, ',')
    .replaceAll('%2F', '/')
    .replace(/\.$/, '%2E'); // Chat apps leave closing punctuation out of a link.
  return query && `?${query}`;
}

/** Values as a program gives them: a query string, or a record of text. */
export type Given = string | Readonly<Record<string, string | number | boolean | null | undefined>>;

/** Stands for a value that cannot be turned into text, so that its input is refused and not left at its default. */
const UNREADABLE = '(unreadable)';

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Never throws, whatever a program passes. A null or undefined value is left out, and so is an argument of another type. */
export function queryOf(values: unknown): string {
  if (typeof values === 'string') return values;
  if (typeof values !== 'object' || values === null) return '';
  const textOf = (name: string) => {
    const value: unknown = Reflect.get(values, name);
    return value === null || value === undefined ? undefined : String(value);
  };
  const names = orElse(() => Object.keys(values), []);
  return formatQuery(Object.fromEntries(names.map((name) => [name, orElse(() => textOf(name), UNREADABLE)])));
}
