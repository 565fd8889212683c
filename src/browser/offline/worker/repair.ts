// Caches can be emptied from outside: by the browser, or by any other site on the same host.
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

/** Fetches each lane's files in turn. False if one could not be had, or belongs to another build. */
export async function fetchAgain(lanes: readonly WantedFile[][]): Promise<boolean> {
  const cache = await caches.open(FILES_CACHE);
  const fetching = lanes.map(async (files) => {
    for (const { url, key, integrity } of files)
      await cache.put(key, await fetch(url, { integrity, cache: 'no-cache' }));
  });
  return (await Promise.allSettled(fetching)).every(({ status }) => status === 'fulfilled');
}
