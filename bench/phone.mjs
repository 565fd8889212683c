// A slow phone, and a compressing server for it to visit.
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

/** Slow 4G: 1.6 Mbit/s, and a round trip for each request. */
export const ROUND_TRIP_MS = 150;
const BYTES_A_MS = 1_600_000 / 8 / 1000;
const PHONE = { viewport: { width: 360, height: 740 }, slowdown: 4 };
/** For the last tab to close and the new one to start, which would otherwise count as the page's own time. */
const SETTLE_MS = 700;
const QUIET_MS = 500;
const PACKET = 1460;
const COMPRESSED = /\.(html|css|js|mjs|json|svg|webmanifest)$/;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Serves a copy of a built site, gzipped, over one shared slow link. The server does the slowing, not the browser,
 * so that a search worker's requests are slowed and counted like the page's.
 */
export async function serveSlowly(built) {
  const folder = mkdtempSync(path.join(tmpdir(), 'bench-'));
  cpSync(built, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => COMPRESSED.test(name))) {
    writeFileSync(path.join(folder, `${file}.gz`), gzipSync(readFileSync(path.join(folder, file))));
  }

  const files = sirv(folder, { gzip: true, maxAge: 600 });
  const site = { bytes: 0, latency: ROUND_TRIP_MS };
  let linkFreeAt = 0;
  const server = createServer(async (request, response) => {
    await sleep(site.latency);
    if (!server.listening) return;
    const [write, end] = [response.write.bind(response), response.end.bind(response)];
    const body = [];
    response.write = (chunk) => Boolean(body.push(Buffer.from(chunk)));
    response.end = async (last = '') => {
      const whole = Buffer.concat([...body, Buffer.from(last)]);
      site.bytes += whole.length;
      for (let sent = 0; sent < whole.length; sent += PACKET) {
        const packet = whole.subarray(sent, sent + PACKET);
        linkFreeAt = Math.max(linkFreeAt, performance.now()) + packet.length / BYTES_A_MS;
        await sleep(Math.max(0, linkFreeAt - performance.now()));
        write(packet);
      }
      end();
    };
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.close = () => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  };
  return site;
}

/** Playwright's `networkidle` can come before a slowed page has even asked for its script. */
async function loadUntilQuiet(page, url) {
  let [started, ended] = [0, 0];
  page.on('request', () => started++);
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => ended++);
  await page.goto(url);
  for (let before; before !== started; await sleep(QUIET_MS)) before = ended;
}

/** Opens a tab on the slow CPU. */
export async function slowTab(context, slowdown = PHONE.slowdown) {
  const page = await context.newPage();
  await sleep(SETTLE_MS);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

/** A browser with an empty cache. Unless it `savesOffline`, it never fetches the offline copy. */
export async function newPhone(browser, { viewport = PHONE.viewport, stored, savesOffline } = {}) {
  const context = await browser.newContext({ viewport, hasTouch: true });
  if (!savesOffline)
    await context.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => {})));
  if (stored) await context.addInitScript((text) => (localStorage['spirit-codex'] ??= text), JSON.stringify(stored));
  return context;
}

/** Opens an address with an empty cache, waits for the network to fall quiet, and returns what `measure` finds. */
export async function visit(browser, url, measure, device = {}) {
  const context = await newPhone(browser, device);
  const page = await slowTab(context, device.slowdown);
  await loadUntilQuiet(page, url);
  const found = await measure(page);
  await context.close();
  return found;
}

export const mediansOf = (samples) =>
  Object.fromEntries(Object.keys(samples[0]).map((name) => [name, median(samples.map((sample) => sample[name]))]));

/** The page's performance entries of one type, so far. */
export const entries = (page, type) =>
  page.evaluate((wanted) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: wanted, buffered: true });
    return observer.takeRecords().map(({ startTime, value }) => ({ startTime, value }));
  }, type);
