import { existsSync, readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { BASE, expect, FOLDER, test } from './site';

const field = (page) => page.locator('.search').getByRole('searchbox');
const results = (page) => page.locator('ol[aria-label="Results"] > li');
const firstLink = (page) => results(page).first().getByRole('link').first();
const status = (page) => page.locator('.search').getByRole('status');
const overlay = (page) => page.getByRole('dialog', { name: 'Search' });
const search = (page, query) => page.goto(`search/?q=${encodeURIComponent(query)}`);
const tapSearch = (page) => page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Search' }).tap();

/** Holds back the matching requests until the returned function is called. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('a hit in a table shows the row with its column names, and links to it', async ({ page }) => {
  await search(page, 'helion');
  await expect(status(page)).toContainText('Searched for “hellion” instead');
  await expect(results(page).first()).toContainText(/Shaman.*Spirit.*Hellion.*Difficulty.*60/);
  await firstLink(page).click();
  await expect(page.locator('tr:target')).toContainText('Hellion');
});

test('a hit in a ruling shows the ruling, and links to it', async ({ page }) => {
  await search(page, 'can an ancestor take the same pick twice');
  await expect(results(page).first()).toContainText('Ruling: Can an ancestor take the same pick twice?');
  await expect(firstLink(page)).toHaveAttribute('href', `${BASE}binding/ancestor-spirits/#ruling-repeated-picks`);
});

test('symbols in search: 3d6+6 finds the rule that has it, and offers a roll', async ({ page }) => {
  await page.goto('search/?q=3d6+6');
  await expect(results(page).first()).toContainText('3d6+6');
  await page.getByRole('button', { name: 'Roll 3d6+6' }).click();
  const faces = (await page.locator('.faces').getAttribute('aria-label')).match(/\d(?= on a d6)/g).map(Number);
  expect(faces).toHaveLength(3);
  await expect(page.locator('.total')).toHaveText(String(faces[0] + faces[1] + faces[2] + 6));
});

test('symbols in search: nonsense finds nothing, and says so as text', async ({ page }) => {
  await search(page, '<zzqxv>');
  await expect(status(page)).toContainText('Nothing found for “<zzqxv>”');
  await expect(results(page)).toHaveCount(0);
});

test('a query past the limit is refused', async ({ page }) => {
  await search(page, 'fetch '.repeat(40));
  await expect(status(page)).toContainText('200 characters at most');
});

test('a spoiler is found but never quoted', async ({ page }) => {
  await search(page, 'keragund');
  await expect(firstLink(page)).toHaveAttribute('href', `${BASE}druid/cults/`);
  await expect(results(page).first()).not.toContainText(/keragund/i);
});

test('a term has a definition for each system, and one tap keeps one system', async ({ page }) => {
  await search(page, 'SP');
  const card = page.getByRole('region', { name: 'Definition' });
  await expect(card).toContainText('Spell Points');
  await page.getByRole('button', { name: 'Binding' }).tap();
  await expect(card).not.toContainText('Spell Points');
  await expect(card).toContainText('silver pieces');
  await expect(results(page).and(page.locator(':not([data-system=binding])'))).toHaveCount(0);
  await expect(page).toHaveURL(/\?q=SP&system=binding$/);
});

test('back button: Back restores the search page’s query, filter and results', async ({ page }) => {
  await page.goto('search/');
  await field(page).fill('spirit');
  await page.getByRole('button', { name: 'Shaman' }).tap();
  await page.getByRole('button', { name: 'More results' }).tap();
  await expect(results(page)).toHaveCount(18);
  const before = await results(page).allTextContents();
  await results(page).last().getByRole('link').click();
  await expect(page).toHaveURL(/shaman\/|tools\//);
  await page.goBack();
  await expect(field(page)).toHaveValue('spirit');
  await expect(results(page)).toHaveText(before);
  await expect(results(page).last()).toBeInViewport();
});

for (const [where, address] of [
  ['another page', 'anima/reaction/'],
  ['the same page', 'shaman/spirit-rarity-list/'],
]) {
  test(`back button: Back from a result on ${where} restores the overlay`, async ({ page }) => {
    await page.goto(address);
    await tapSearch(page);
    await field(page).fill('hellion');
    await firstLink(page).tap();
    await expect(page.locator('tr:target')).toBeInViewport();
    await expect(overlay(page)).toBeHidden();
    await page.goBack();
    await expect(field(page)).toHaveValue('hellion');
    await expect(firstLink(page)).toHaveText('Spirit rarity list');
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.reload();
    await expect(overlay(page)).toBeHidden();
  });
}

test('nothing of search loads unasked, and the first tap focuses the field before any of it has come', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('anima/demons/');
  expect(asked.filter((url) => /pagefind|overlay/.test(url))).toEqual([]);
  const release = await hold(page, /_astro|pagefind/);
  await tapSearch(page);
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('nodes');
  release();
  await expect(firstLink(page)).toHaveText('Nodes');
});

test('/ and Ctrl+K open it, Escape closes it, and the arrows and Enter choose', async ({ page }) => {
  await page.goto('anima/demons/');
  await page.keyboard.press('/');
  await page.keyboard.type('a/b');
  await expect(field(page)).toHaveValue('a/b');
  await expect(status(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(overlay(page)).toBeHidden();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('nodes');
  await expect(page.locator('.found')).toHaveAttribute('aria-busy', 'false');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/shaman\/nodes\/$/);
});

for (const address of ['./', '404.html']) {
  test(`the form of ${address} answers as it is typed in, and Enter gives the search’s link`, async ({ page }) => {
    await page.goto(address);
    await page.getByRole('searchbox').focus();
    await page.keyboard.type('nodes');
    await expect(firstLink(page)).toHaveText('Nodes');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/search\/\?q=nodes$/);
  });
}

test('a slow answer to an earlier query is never shown', async ({ page }) => {
  await search(page, 'krarshtide');
  await expect(firstLink(page)).toHaveText('Spirit rarity list');
  const release = await hold(page, /pagefind\/pages/);
  await field(page).fill('golem');
  await expect(page.locator('[inert] ol')).toBeAttached();
  await field(page).fill('zzqxv');
  await expect(status(page)).toContainText('Nothing found');
  const late = page.waitForEvent('requestfinished');
  release();
  await late;
  await page.evaluate(() => new Promise(requestIdleCallback));
  await expect(results(page)).toHaveCount(0);
});

test('a lost connection is reported, not taken for no results, and the next search tries again', async ({ page }) => {
  await page.route(/pf_index/, (route) => route.abort());
  await search(page, 'nodes');
  await expect(status(page)).toContainText('could not load');
  await page.unrouteAll();
  await field(page).fill('nodes ');
  await expect(firstLink(page)).toHaveText('Nodes');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the overlay fits 320 px and passes axe in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme });
    await page.goto('anima/demons/');
    await tapSearch(page);
    for (const query of ['hellion', 'SP', '3d6+6']) {
      await field(page).fill(query);
      await expect(page.locator('.found')).toHaveAttribute('aria-busy', 'false');
      expect(await overlay(page).evaluate((dialog) => dialog.scrollWidth)).toBeLessThanOrEqual(320);
      expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
    }
  });
}

test('the build keeps none of Pagefind’s unused files, nor the indexer’s own input', () => {
  expect(readdirSync(`${FOLDER}/pagefind`).filter((name) => /ui|highlight|worker|fragment/.test(name))).toEqual([]);
  expect(existsSync(`${FOLDER}/search/facts.json`)).toBe(false);
});
