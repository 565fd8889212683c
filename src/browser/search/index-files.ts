import { href } from '../address/base';

export const searchFile = (name: string) => href(`/pagefind/${name}`);

export const CATALOGUE = 'catalogue.json';

const files = new Map<string, Promise<unknown>>();
let cache: RequestCache | undefined;

/** Throws, and has every file fetched afresh: a new build may be the cause. */
export function distrustIndex(cause: unknown): never {
  files.clear();
  cache = 'no-cache';
  throw cause;
}

/** Fetches a file of the index once. */
export function indexFile<T>(name: string): Promise<T> {
  const file =
    files.get(name) ??
    fetch(searchFile(name), { cache })
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .catch(distrustIndex);
  files.set(name, file);
  return file as Promise<T>;
}
