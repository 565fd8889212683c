import { appendFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeWorker } from '../../src/build/offline';
import { builtFiles } from '../../src/build/pages';
import { expectAccessible } from './accessibility';
import { test } from './host';
import { BASE, expect, FOLDER, openCalculator, output, PAGES } from './site';
import { button } from './stored';

const SAVING = { timeout: 60_000 };
const RULE = 'anima/demons/';

const sign = (page) => page.locator('.offline');
const fetched = (page, address) => page.evaluate(async (url) => (await fetch(url)).text(), BASE + address);
const hits = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

async function visit(page, address = RULE) {
  await page.goto(address);
  await expect(sign(page)).toHaveText(/Saved/, SAVING);
}

async function edit(file, change) {
  await writeFile(file, change(await readFile(file, 'utf8')));
}

const retitle = (folder, title) =>
  edit(path.join(folder, RULE, 'index.html'), (html) => html.replace(/(?<=<h1[^>]*>)[^<]*/, title));

async function publishUpdate(page, host, change) {
  const folder = await host.copy();
  await change(folder);
  await writeWorker(folder);
  await host.publish(folder);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(sign(page)).toHaveText(/A new edition/, SAVING);
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent('load'), sign(page).getByRole('button', { name: 'Update' }).press('Enter')]);
  await expect(sign(page)).toHaveText(/Saved/);
}

test('a first visit fetches at most 2 MB, gzipped', async ({ page, host }) => {
  await visit(page);
  let bytes = 0;
  for (const address of new Set(host.asked)) {
    const file = new URL(address, host.url()).pathname.replace(/\/$/, '/index.html');
    bytes += gzipSync(await readFile(path.join(FOLDER, file))).length;
  }
  expect(host.asked.length).toBeGreaterThan(PAGES.length);
  expect(bytes).toBeLessThanOrEqual(2_000_000);
});

test('after one visit every page, calculator link and lazy feature works offline @root', async ({ page, host }) => {
  await visit(page);
  await host.disconnect();

  await page.locator('.dice').first().tap();
  await expect(page.locator('.tray-total')).toBeVisible();
  for (const address of PAGES) {
    const built = await readFile(path.join(FOLDER, address, 'index.html'), 'utf8');
    expect((await fetched(page, address)) === built, address).toBe(true);
  }
  await openCalculator(page, 'tools/rarity/?spirit=krarshtide&utm_source=chat');
  await expect(output(page, 'difficulty')).toHaveText('144');

  await openCalculator(page, 'tools/dice?dice=2d6%2B1#about');
  await expect(page).toHaveURL(/tools\/dice\/\?dice=2d6%2B1#about$/);
  await expect(output(page, 'max')).toHaveText('13');

  expect((await page.goto('shaman/no-such-rule/')).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
});

test('offline search: a word never searched before is found offline @root', async ({ page, host }) => {
  await visit(page);
  await host.disconnect();
  await page.goto('search/?q=krarshtide');
  await expect(hits(page).first()).toContainText(/Krarshtide/);
});

test('stale cache: build B is offered, not forced, fetches only what changed, and is kept offline', async ({
  page,
  host,
}) => {
  await visit(page);
  await publishUpdate(page, host, (folder) => retitle(folder, 'Edition B'));
  expect([...new Set(host.asked)].sort()).toEqual([`/offline/${RULE}index.html.json`, '/sw.js']);
  await expect(page.locator('.toast:visible')).toContainText('A new edition');
  await expectAccessible(page);

  await page.reload();
  await expect(sign(page)).toHaveText(/A new edition/);
  await expect(page.locator('h1')).toHaveText('Demons');
  await expect(page.locator('.toast:visible')).toHaveCount(0);

  await host.disconnect();
  await acceptUpdate(page);
  await expect(page.locator('h1')).toHaveText('Edition B');
});

test('stale cache: a page of build A keeps A’s scripts and index after another tab accepts B', async ({
  page,
  context,
  host,
}) => {
  const files = await builtFiles(FOLDER);
  const chunk = files.find((name) => /roll-text.*\.js$/.test(name));
  const index = files.find((name) => name.endsWith('catalogue.json')).slice(1);
  await visit(page);
  const indexOfA = await fetched(page, index);

  const other = await context.newPage();
  await visit(other);
  await publishUpdate(other, host, async (folder) => {
    await retitle(folder, 'Edition B');
    await rm(folder + chunk);
    await appendFile(path.join(folder, index), ' ');
  });
  await acceptUpdate(other);
  await host.disconnect();
  // What the worker knows of each tab must outlive its memory.
  const devtools = await context.newCDPSession(other);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');

  expect(await fetched(other, index)).toBe(`${indexOfA} `);
  expect(await fetched(page, index)).toBe(indexOfA);
  expect(await fetched(page, RULE)).not.toContain('Edition B');
  await expect(page.locator('h1')).toHaveText('Demons');
  await page.locator('.dice').first().press('Enter');
  await expect(page.locator('.tray-total')).toBeVisible();

  await sign(page).getByRole('button', { name: 'Reload' }).press('Enter');
  await expect(page.locator('h1')).toHaveText('Edition B');
});

test('stale cache: a page that only build B has takes B’s files', async ({ page, host }) => {
  await visit(page);
  await publishUpdate(page, host, async (folder) => {
    await mkdir(path.join(folder, 'new'));
    await writeFile(path.join(folder, 'new/index.html'), '<h1>New</h1>');
    await retitle(folder, 'Edition B');
  });
  await page.goto('new/');
  expect(await fetched(page, RULE)).toContain('Edition B');
});

test('the files of a build that no tab uses are dropped', async ({ page, host }) => {
  await visit(page);
  for (const title of ['Edition B', 'Edition C']) {
    await publishUpdate(page, host, (folder) => retitle(folder, title));
    await acceptUpdate(page);
  }
  const copies = await page.evaluate(async (rule) => {
    const name = (await caches.keys()).find((name) => name.includes('files'));
    const responses = await (await caches.open(name)).matchAll(`${rule}index.html.json`, { ignoreSearch: true });
    return Promise.all(responses.map(async (copy) => /Edition [BC]|$/.exec(await copy.text())[0]));
  }, `${BASE}offline/${RULE}`);
  expect(copies.sort()).toEqual(['Edition B', 'Edition C']);
});

test('a half-published build is not saved, and can be tried again', async ({ page, host }) => {
  const folder = await host.copy();
  await appendFile(path.join(folder, 'offline/frame.json'), ' ');
  await host.publish(folder);
  await page.goto(RULE);
  await expect(sign(page)).toHaveText(/Could not save/, SAVING);

  await host.publish(FOLDER);
  await sign(page).getByRole('button', { name: 'Try again' }).tap();
  await expect(sign(page)).toHaveText(/Saved/, SAVING);
});

test('with Save-Data nothing is saved until a tap', async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.goto(RULE);
  const save = sign(page).getByRole('button', { name: /Save offline/ });
  await expect(save).toBeVisible();
  expect(host.asked).not.toContain('/sw.js');
  await save.tap();
  await expect(sign(page)).toHaveText(/Saved/, SAVING);
  await visit(page, 'about/');
});

test('over plain HTTP the sign says why nothing is saved, and shifts nothing', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    Object.defineProperty(window, 'isSecureContext', { value: false });
    addEventListener('load', () => (window.heightAtLoad = document.documentElement.scrollHeight));
  });
  await page.goto(RULE);
  await expect(sign(page)).toHaveText(/only over HTTPS/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - window.heightAtLoad)).toBe(0);
});

test('the site can be installed, with icons of the sizes that it states @root', async ({ page }) => {
  await page.goto(RULE);
  const manifest = await (await page.request.get(await page.locator('[rel=manifest]').getAttribute('href'))).json();
  expect(manifest).toMatchObject({ start_url: BASE, scope: BASE, display: 'standalone' });
  const icons = [];
  for (const { src, sizes, purpose } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    icons.push(`${purpose} ${sizes}`);
  }
  expect(icons).toEqual(['any 192x192', 'any 512x512', 'maskable 512x512']);
});

const deleteCaches = (page) =>
  page.evaluate(async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))));

test('a deleted copy is not called saved, and repairs itself when the signal is back', async ({ page, host }) => {
  await visit(page);
  await deleteCaches(page);
  const folder = await host.copy();
  await rm(path.join(folder, 'icon.svg'));
  await host.publish(folder);
  await page.goto('about/');
  await expect(sign(page)).toHaveText(/Could not save/, SAVING);

  await host.publish(FOLDER);
  await visit(page, 'glossary/');
  await host.disconnect();
  await openCalculator(page, 'tools/throw/?drl=3.2&level=3&roll=12');
  await expect(output(page, 'throw')).toHaveText('15');
});

test('an unknown address gets the saved 404 page while the host hangs', async ({ page, host }) => {
  await visit(page);
  host.hang();
  expect((await page.goto('no-such-thing-at-all/')).status()).toBe(404);
});

test('Update works in a second tab after the first has updated', async ({ page, context, host }) => {
  await visit(page);
  const second = await context.newPage();
  await visit(second);
  await publishUpdate(page, host, (folder) => retitle(folder, 'Build B'));
  await expect(sign(second)).toHaveText(/A new edition/, SAVING);
  await acceptUpdate(page);
  await button(second.locator('.toast:visible, .offline'), /Update|Reload/)
    .last()
    .click();
  await expect(second.getByRole('heading', { level: 1 })).toHaveText('Build B');
});
