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

/** Replaces a value that cannot be converted to text, so that its input is rejected instead of defaulted. */
const UNREADABLE = '(unreadable)';

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Converts any argument to a query and never throws. Null and undefined values, and other types, are ignored. */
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
