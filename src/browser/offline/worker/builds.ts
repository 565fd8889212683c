// Which build each open tab belongs to. A tab keeps the files of its own build until it leaves its page,
// whatever another tab accepts. This is written in a cache because a worker's memory lasts only seconds.
import type { SavedFiles } from './saved';

declare const self: ServiceWorkerGlobalScope;

/** Named by scope, as two copies of the site may share an origin. */
export const FILES_CACHE = `spirit-codex-files ${self.registration.scope}`;
const BUILDS_CACHE = `spirit-codex-builds ${self.registration.scope}`;

/** Stands where a client's id would, for the build that new pages get. */
const LATEST = 'latest';

const keyOf = (client: string) => `${self.registration.scope}?client=${encodeURIComponent(client)}`;

/** The files of a client that does not belong to this worker's build. */
export async function filesOf(client: string): Promise<SavedFiles | undefined> {
  return (await caches.match(keyOf(client), { cacheName: BUILDS_CACHE }))?.json();
}

export async function tieToFiles(client: string, files: SavedFiles): Promise<void> {
  await (await caches.open(BUILDS_CACHE)).put(keyOf(client), new Response(JSON.stringify(files)));
}

async function keepOnly(cacheName: string, keys: ReadonlySet<string | undefined>): Promise<void> {
  const cache = await caches.open(cacheName);
  const unwanted = (await cache.keys()).filter(({ url }) => !keys.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** Makes these files the latest build, ties every open client to the build it has, and drops what nobody needs. */
export async function takeOver(files: SavedFiles): Promise<void> {
  const previous = await filesOf(LATEST);
  const clients = (await self.clients.matchAll({ type: 'all' })).map(({ id }) => id);
  const inUse = [files];
  for (const client of clients) {
    const own = (await filesOf(client)) ?? previous;
    if (!own) continue;
    await tieToFiles(client, own);
    inUse.push(own);
  }
  await tieToFiles(LATEST, files);

  await keepOnly(BUILDS_CACHE, new Set([LATEST, ...clients].map(keyOf)));
  // A yet newer build may be saving its files into the same cache.
  if (!self.registration.installing) await keepOnly(FILES_CACHE, new Set(inUse.flatMap(Object.values)));
}
