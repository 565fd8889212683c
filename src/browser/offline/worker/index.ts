// The service worker. src/build/offline.ts bundles it as sw.js, with the list of the build's files.
import { PrecacheController } from 'workbox-precaching';
import { FILES_CACHE, filesOf, activateBuild, setClientFiles } from './builds';
import { fetchAgain, missingFiles } from './repair';
import { savedBuild, type SavedFiles } from './saved';

declare const self: ServiceWorkerGlobalScope;
/** Each file's address from the site's root, and its SHA-256 in base 64. */
declare const BUILD_FILES: [address: string, hash: string][];

/** A Workbox controller fetches one file at a time, which is slow, so the files are split among several ("lanes"). */
const PARALLEL_FETCHES = 4;

const lanes = Array.from({ length: PARALLEL_FETCHES }, (_, lane) => {
  const controller = new PrecacheController({ cacheName: FILES_CACHE });
  // The integrity check fails the whole install if the host serves a file from another build.
  controller.addToCacheList(
    BUILD_FILES.filter((_, index) => index % PARALLEL_FETCHES === lane).map(([address, hash]) => ({
      url: `.${address}`,
      revision: hash,
      integrity: `sha256-${hash}`,
    })),
  );
  return controller;
});

/** Returns the path from the site's root. The query is dropped, because it only holds a page's inputs. */
const addressOf = (url: string) => new URL(url).pathname.slice(new URL(self.registration.scope).pathname.length - 1);

const FILES: SavedFiles = Object.fromEntries(
  lanes.flatMap((lane) => [...lane.getURLsToCacheKeys()]).map(([url, key]) => [addressOf(url), key]),
);

const WANTED = lanes.map((lane) =>
  [...lane.getURLsToCacheKeys()].map(([url, key]) => ({ url, key, integrity: lane.getIntegrityForCacheKey(key) })),
);

/** How long to wait for the response headers of a page that this build does not have. */
const UNKNOWN_PAGE_TIMEOUT_MS = 3000;

const buildOf = (files = FILES) => savedBuild(files, (key) => caches.match(key, { cacheName: FILES_CACHE }));

async function openPage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const build = buildOf();
  const address = addressOf(request.url);
  const saved = await build.find(address);
  if (saved) return saved;
  if (build.hasPage(`${address}/`)) {
    const { origin, pathname, search, hash } = new URL(request.url);
    return Response.redirect(`${origin}${pathname}/${search}${hash}`);
  }

  // Known pages and files such as the JSON export have no timeout. Any other URL is probably mistyped.
  const abortController = new AbortController();
  const isKnown = build.hasPage(address) || /\.(json|png|xml|txt)$/.test(address);
  const notFound = await build.page('/404.html', 404);
  const timer = notFound && !isKnown ? setTimeout(() => abortController.abort(), UNKNOWN_PAGE_TIMEOUT_MS) : undefined;
  const online = await fetch(request, { signal: abortController.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (online && online.status !== 404) {
    // A page that only a newer build has must take all its files from the network.
    if (!build.hasPage(address)) await setClientFiles(resultingClientId, {});
    return online;
  }
  return notFound ?? online ?? Response.error();
}

async function fetchSubresource({ request, clientId, resultingClientId }: FetchEvent): Promise<Response> {
  const files = await filesOf(clientId);
  // A web worker would be a client of its own, and must get the files of the page that started it.
  if (files && resultingClientId) await setClientFiles(resultingClientId, files);
  return (await buildOf(files).find(addressOf(request.url))) ?? fetch(request);
}

self.addEventListener('install', (event) => lanes.forEach((lane) => void lane.install(event)));

// Claiming the open clients lets the first page visited keep working if the connection drops.
self.addEventListener('activate', (event) => event.waitUntil(activateBuild(FILES).then(() => self.clients.claim())));

let repairing: Promise<boolean> | undefined;

/** Tells a page whether the cache is complete, and tries to fetch any missing files. */
async function checkCache(page: MessagePort): Promise<void> {
  const missing = await missingFiles(WANTED);
  if (missing.flat().length === 0) return page.postMessage('whole');
  page.postMessage('repairing');
  repairing ??= fetchAgain(missing).finally(() => (repairing = undefined));
  page.postMessage((await repairing) ? 'whole' : 'broken');
}

self.addEventListener('message', (event) => {
  const [page] = event.ports;
  if (event.data === 'accept') void self.skipWaiting();
  if (event.data === 'check' && page) event.waitUntil(checkCache(page).catch(() => page.postMessage('broken')));
});

self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(self.registration.scope)) return;
  event.respondWith(mode === 'navigate' ? openPage(event) : fetchSubresource(event));
});
