// An item's fields must be primitives, so a calculator's inputs are stored as a query string, including blank ones.
import type { Values } from '../calculator/input';

export const storedQuery = (values: Values) =>
  String(new URLSearchParams(Object.entries(values).filter((pair): pair is [string, string] => pair[1] !== undefined)));

export const valuesOfQuery = (query: unknown): Values => Object.fromEntries(new URLSearchParams(String(query ?? '')));
