// The service worker. src/build/offline.ts bundles it as sw.js, with the list of the build's files.
import { PrecacheController } from 'workbox-precaching';
import { FILES_CACHE, filesOf, takeOver, tieToFiles } from './builds';
import { savedBuild, type SavedFiles } from './saved';

declare const self: ServiceWorkerGlobalScope;
/** Each file's address from the site's root, and its SHA-256 in base 64. */
declare const BUILD_FILES: [address: string, hash: string][];

/** Workbox fetches one file at a time, which would take minutes over hundreds of small files on a slow signal. */
const LANES = 4;

const lanes = Array.from({ length: LANES }, (_, lane) => {
  const controller = new PrecacheController({ cacheName: FILES_CACHE });
  // The integrity check fails the whole save if a host hands out a file of another build.
  controller.addToCacheList(
    BUILD_FILES.filter((_, index) => index % LANES === lane).map(([address, hash]) => ({
      url: `.${address}`,
      revision: hash,
      integrity: `sha256-${hash}`,
    })),
  );
  return controller;
});

/** From the site's root. A query only ever holds a page's inputs, so it never changes which file is meant. */
const addressOf = (url: string) => new URL(url).pathname.slice(new URL(self.registration.scope).pathname.length - 1);

const FILES: SavedFiles = Object.fromEntries(
  lanes.flatMap((lane) => [...lane.getURLsToCacheKeys()]).map(([url, key]) => [addressOf(url), key]),
);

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

  const online = await fetch(request).catch(() => undefined);
  if (online && online.status !== 404) {
    // A page that only a newer build has must take all its files from the network.
    await tieToFiles(resultingClientId, {});
    return online;
  }
  return (await build.page('/404.html', 404)) ?? online ?? Response.error();
}

async function fetchPart({ request, clientId, resultingClientId }: FetchEvent): Promise<Response> {
  const files = await filesOf(clientId);
  // A web worker, such as Pagefind's, is a client of its own.
  if (files && resultingClientId) await tieToFiles(resultingClientId, files);
  return (await buildOf(files).find(addressOf(request.url))) ?? fetch(request);
}

self.addEventListener('install', (event) => lanes.forEach((lane) => void lane.install(event)));

// Claiming lets the very first page go on working when the signal drops.
self.addEventListener('activate', (event) => event.waitUntil(takeOver(FILES).then(() => self.clients.claim())));

self.addEventListener('message', ({ data }) => data === 'accept' && void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(self.registration.scope)) return;
  event.respondWith(mode === 'navigate' ? openPage(event) : fetchPart(event));
});
