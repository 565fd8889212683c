import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { builtPages } from '../../src/build/pages';
import { withPolicy } from '../../src/build/policy';
import { missingPermalinks, readPublishedList, readPublishedLinks } from '../../src/build/published';
import { writeRedirects } from '../../src/build/redirects';
import { serveSite } from '../../src/cli/server';
import { REDIRECTS } from '../../src/content/redirects';
import { BASE, expect, FOLDER, test } from './site';

test('no published address, anchor, parameter or JSON field has gone without a redirect @root', async () => {
  const published = await readPublishedList();
  expect(published).toContain('/shaman/spirit-rarity-list/#rarity-list-hellion');
  const broken = missingPermalinks(published, await readPublishedLinks(FOLDER), REDIRECTS);
  expect(broken, 'Restore each, or redirect it in src/content/redirects.ts').toEqual([]);
});

const PAGE = 'shaman/spirit-rarity-list/';
const MOVES = {
  '/shaman/list/': `/${PAGE}`,
  '/shaman/list/#ghosts': `/${PAGE}#rarity-list-ghost`,
  [`/${PAGE}#hellions`]: `/${PAGE}#rarity-list-hellion`,
};

/** One built page in a site of its own, after some moves. */
const moved = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(path.join(tmpdir(), 'moved-'));
    for (const name of [PAGE, '_astro', 'index.html', '404.html']) {
      await cp(path.join(FOLDER, name), path.join(folder, name), { recursive: true });
    }
    await use(folder);
    await rm(folder, { recursive: true });
  },
  baseURL: async ({ folder }, use) => {
    const file = path.join(folder, PAGE, 'index.html');
    await writeFile(file, (await readFile(file, 'utf8')).replace(/<meta http-equiv="Content-Security.*?>/, ''));
    await writeRedirects(folder, MOVES, BASE.slice(0, -1));
    for await (const page of builtPages(folder)) await writeFile(page.file, withPolicy(page));
    const server = await serveSite({ folder, host: '127.0.0.1', port: 0 });
    await use(`http://127.0.0.1:${server.address().port}${BASE}`);
    server.close().closeAllConnections();
  },
});

for (const [from, query, anchor] of [
  ['shaman/list/?mp=3&dice=3d6%2B6#rarity-list-dryad', '?mp=3&dice=3d6%2B6', '#rarity-list-dryad'],
  ['shaman/list/?mp=3#ghosts', '?mp=3', '#rarity-list-ghost'],
  ['shaman/list/#hellions', '', '#rarity-list-hellion'],
  ['shaman/list/#Ghosts).', '', '#rarity-list-ghost'],
  [`${PAGE}?mp=3#hellions`, '?mp=3', '#rarity-list-hellion'],
]) {
  moved(`${from} is sent on, and Back still leaves @root`, async ({ page, baseURL }) => {
    await page.goto(from, { waitUntil: 'commit' });
    await expect(page).toHaveURL(baseURL + PAGE + query + anchor);
    await expect(page.locator(`${anchor}:target`)).toBeInViewport();
    if (!from.startsWith(PAGE)) expect(await page.evaluate(() => document.referrer)).toBe('');
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

moved('a moved page is found without JavaScript', async ({ browser, baseURL }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${baseURL}shaman/list/`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(baseURL + PAGE);
  await page.context().close();
});

moved('a redirect that cannot work fails the build', async ({ folder }) => {
  await expect(writeRedirects(folder, { [`/${PAGE}`]: '/' }, '')).rejects.toThrow('the page is still there');
  await expect(writeRedirects(folder, { '/none/#a': '/' }, '')).rejects.toThrow('there is no such page');
  await expect(writeRedirects(folder, { 'shaman/old': '/' }, '')).rejects.toThrow('shaman/old: use /system/rule/');
});
