// Records which build each open tab uses. A tab keeps its build until it navigates, even if another tab updates. The
// record is stored in a cache because the browser stops an idle worker within seconds.
import type { SavedFiles } from './saved';

declare const self: ServiceWorkerGlobalScope;

/** The name includes the scope, because two copies of the site may share an origin. */
export const FILES_CACHE = `spirit-codex-files ${self.registration.scope}`;
const BUILDS_CACHE = `spirit-codex-builds ${self.registration.scope}`;

/** The pseudo client id under which the build for new pages is recorded. */
const LATEST = 'latest';

const keyOf = (client: string) => `${self.registration.scope}?client=${encodeURIComponent(client)}`;

/** Returns the files recorded for a client, or undefined if it uses this worker's build. */
export async function filesOf(client: string): Promise<SavedFiles | undefined> {
  return (await caches.match(keyOf(client), { cacheName: BUILDS_CACHE }))?.json();
}

export async function setClientFiles(client: string, files: SavedFiles): Promise<void> {
  await (await caches.open(BUILDS_CACHE)).put(keyOf(client), new Response(JSON.stringify(files)));
}

async function keepOnly(cacheName: string, keys: ReadonlySet<string | undefined>): Promise<void> {
  const cache = await caches.open(cacheName);
  const unwanted = (await cache.keys()).filter(({ url }) => !keys.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** Records these files as the latest build, keeps each open client on its own build, and deletes unused files. */
export async function activateBuild(files: SavedFiles): Promise<void> {
  const previous = await filesOf(LATEST);
  const clients = (await self.clients.matchAll({ type: 'all' })).map(({ id }) => id);
  const inUse = [files];
  for (const client of clients) {
    const own = (await filesOf(client)) ?? previous;
    if (!own) continue;
    await setClientFiles(client, own);
    inUse.push(own);
  }
  await setClientFiles(LATEST, files);

  await keepOnly(BUILDS_CACHE, new Set([LATEST, ...clients].map(keyOf)));
  // A newer worker may be installing its files into the same cache.
  if (!self.registration.installing) await keepOnly(FILES_CACHE, new Set(inUse.flatMap(Object.values)));
}
