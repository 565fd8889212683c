import { href } from '../address/base';

export const searchFile = (name: string) => href(`/pagefind/${name}`);

export const CATALOGUE = 'catalogue.json';

const files = new Map<string, Promise<unknown>>();
let cache: RequestCache | undefined;

/** Rethrows `cause` and makes later fetches revalidate every file, because a new build may have caused the error. */
export function resetIndexAndThrow(cause: unknown): never {
  files.clear();
  cache = 'no-cache';
  throw cause;
}

/** Fetches an index file and caches the result in memory. */
export function indexFile<T>(name: string): Promise<T> {
  const file =
    files.get(name) ??
    fetch(searchFile(name), { cache })
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .catch(resetIndexAndThrow);
  files.set(name, file);
  return file as Promise<T>;
}
