// The browser, or another site on the same origin, can delete cached files at any time.
import { FILES_CACHE } from './builds';

export interface WantedFile {
  url: string;
  /** Its key in the cache. */
  key: string;
  integrity?: string;
}

export async function missingFiles(lanes: readonly WantedFile[][]): Promise<WantedFile[][]> {
  const saved = new Set((await (await caches.open(FILES_CACHE)).keys()).map(({ url }) => url));
  return lanes.map((files) => files.filter(({ key }) => !saved.has(key)));
}

/** Fetches the lanes in parallel, each in sequence. Returns false if a fetch or its integrity check fails. */
export async function fetchAgain(lanes: readonly WantedFile[][]): Promise<boolean> {
  const cache = await caches.open(FILES_CACHE);
  const fetching = lanes.map(async (files) => {
    for (const { url, key, integrity } of files)
      await cache.put(key, await fetch(url, { integrity, cache: 'no-cache' }));
  });
  return (await Promise.allSettled(fetching)).every(({ status }) => status === 'fulfilled');
}
