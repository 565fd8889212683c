import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import sharp from 'sharp';
import { builtPages } from '../../src/build/pages';
import { REDIRECTS } from '../../src/content/redirects';
import { expect, FOLDER, PAGES, test } from './site';

const SITE = process.env.SITE_URL || 'http://localhost:4321/';

test('every page has its canonical address and a card, and a rule’s description is its answer @root', async () => {
  const cards = new Set();
  for await (const { address, tree } of builtPages(FOLDER)) {
    if (address in REDIRECTS) continue;
    const meta = (name) => select(`meta:is([name="${name}"], [property="${name}"])`, tree)?.properties.content;
    const canonical = address === '/404.html' ? undefined : SITE + address.slice(1);
    expect([select('[rel=canonical]', tree)?.properties.href, meta('og:url')]).toEqual([canonical, canonical]);
    expect(meta('og:title'), address).toBeTruthy();
    const answer = select('.turn', tree) ? toString(select('.summary', tree)) : meta('description');
    expect(meta('og:description').slice(0, answer.length), address).toBe(answer);
    const system = select('html', tree).properties.dataSystem ?? 'codex';
    expect(meta('og:image')).toBe(`${SITE}cards/${system}.png`);
    cards.add(system);
  }
  for (const name of cards) {
    const picture = await sharp(path.join(FOLDER, `cards/${name}.png`)).metadata();
    expect(picture).toMatchObject({ format: 'png', width: 1200, height: 630 });
  }
});

test('the sitemap lists every page but the books and search @root', async () => {
  const listed = (await readFile(path.join(FOLDER, 'sitemap-0.xml'), 'utf8')).match(/(?<=<loc>)[^<]+/g);
  const pages = PAGES.filter((page) => !/\/(book|search)\/$/.test(page) && !(page.slice(1) in REDIRECTS));
  expect(listed.sort()).toEqual(pages.map((page) => new URL(page, SITE).href).sort());
});

test('the browser’s own bar takes the colour of the paper', async ({ page }) => {
  await page.goto('about/');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const hex = await page.$$eval(
      '[name=theme-color]',
      (all) => all.find(({ media }) => matchMedia(media).matches).content,
    );
    const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    await expect(page.locator('html')).toHaveCSS('background-color', `rgb(${channels.join(', ')})`);
  }
});
