import type { Catalogue, PageDetails } from '../../search/catalogue';
import type { Scores } from '../../search/ranking';
import { searcher } from '../../search/searcher';
import { indexed } from '../../search/words';
import { preload, searchFile } from './preload';

interface Pagefind {
  createInstance(options: object): { search(word: string): Promise<{ results: { id: string; score: number }[] }> };
}

const RANKING = { pageLength: 0.5, termSaturation: 1, termFrequency: 1 };

async function fetchJson<T>(name: string): Promise<T> {
  const response = await fetch(searchFile(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return (await response.json()) as T;
}

/** Loads each thing once. A failure is forgotten, so that the next search tries again. */
function once<T>(load: (name: string) => Promise<T>): (name?: string) => Promise<T> {
  const loaded = new Map<string, Promise<T>>();
  return (name = '') => {
    const loading = loaded.get(name) ?? load(name);
    loaded.set(name, loading);
    loading.catch(() => loaded.delete(name));
    return loading;
  };
}

async function fetchCatalogue(): Promise<Catalogue> {
  const catalogue = await fetchJson<Catalogue>('catalogue.json');
  preload([`pagefind-entry.json?ts=${catalogue.version}`, ...catalogue.preload]);
  return catalogue;
}

/** The site's search, on Pagefind's index. */
export const loadSearch = once(async () => {
  const [catalogue, { createInstance }] = await Promise.all([
    fetchCatalogue(),
    import(/* @vite-ignore */ searchFile('pagefind.js')) as Promise<Pagefind>,
  ]);
  // A worker would be one more script to wait for, and a search takes only milliseconds.
  const pagefind = createInstance({
    basePath: searchFile(''),
    noWorker: true,
    metaCacheTag: catalogue.version,
    ranking: RANKING,
  });
  return searcher({
    catalogue,
    details: once((id) => fetchJson<PageDetails>(`pages/${id}.json`)),
    scores: once(async (key): Promise<Scores> => {
      const { results } = await pagefind.search(indexed(key));
      // Only the site's own words are sought. Pagefind reports a part of its index that it could not fetch as no results.
      if (results.length === 0) throw new Error(`The index has no "${key}"`);
      return new Map(results.map(({ id, score }) => [id, score]));
    }),
  });
});
