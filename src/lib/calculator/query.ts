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

export function queryOf(values: Given): string {
  if (typeof values === 'string') return values;
  return formatQuery(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value ?? '')])));
}
