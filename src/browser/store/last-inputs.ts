// What the reader last typed in each calculator, as the query of its link. It is written at every edit and read before
// a calculator first draws, so it has keys of its own, with no lock and no schema: a query cannot be damaged.
import { STORE_KEY } from './slot';

/** Permanent. */
export const lastInputsKey = (name: string) => `${STORE_KEY}-inputs:${name}`;

export function lastInputs(name: string): string | undefined {
  try {
    return localStorage.getItem(lastInputsKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInputs(name: string, query: string | undefined): void {
  try {
    if (query) localStorage.setItem(lastInputsKey(name), query);
    else localStorage.removeItem(lastInputsKey(name));
  } catch {
    // Storage is blocked or full. The address still holds the inputs, and nothing has promised more.
  }
}
