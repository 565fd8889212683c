import { existsSync, readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { field, firstLink, hold, overlay, results, search, status, tapSearch } from './searching';
import { BASE, expect, FOLDER, test } from './site';

test('a hit in a table shows the row with its column names, and links to it @root', async ({ page }) => {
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

test('a broad question opens the top of its rule, and a narrow one lands on its sentence', async ({ page }) => {
  await search(page, 'what is a fetch');
  await expect(firstLink(page)).toHaveAttribute('href', `${BASE}shaman/fetch/`);
  await search(page, 'fetch with pow 24 regains how much an hour');
  await firstLink(page).click();
  await expect(page.locator('.prose mark').first()).toContainText('A fetch with');
  await expect(page.locator('.prose mark').first()).toBeInViewport();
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

for (const system of ['Shaman', 'SHAMAN', 'shaman)']) {
  test(`a link with system=${system} keeps that system`, async ({ page }) => {
    await page.goto(`search/?q=ghost&system=${system}`);
    await expect(status(page)).toContainText(/results? in Shaman/);
    await expect(results(page).and(page.locator(':not([data-system=shaman])'))).toHaveCount(0);
    await expect(page).toHaveURL(/\?q=ghost&system=shaman$/);
  });
}

test('a link with a system that the site lacks shows all of them', async ({ page }) => {
  await page.goto('search/?q=ghost&system=constructor');
  await expect(page.getByRole('button', { name: 'All' })).toHaveAttribute('aria-pressed', 'true');
  await expect(firstLink(page)).toBeVisible();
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

test('nothing of search loads unasked, and the first tap focuses the field before any of it has come @root', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('anima/demons/');
  expect(asked.filter((url) => /pagefind|attach/.test(url))).toEqual([]);
  const release = await hold(page, /_astro|pagefind/);
  await tapSearch(page);
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('nodes');
  await expect.poll(() => asked.filter((url) => url.endsWith('scores/n.json'))).toHaveLength(1);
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

test('search works without the grouping that Safari gained in 17.4', async ({ page }) => {
  await page.addInitScript(() => delete Map.groupBy && delete Object.groupBy);
  await search(page, 'helion');
  await expect(firstLink(page)).toHaveText('Spirit rarity list');
});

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
      expect((await new AxeBuilder({ page }).setLegacyMode().include('dialog').analyze()).violations).toEqual([]);
    }
  });
}

test('the build keeps none of Pagefind’s own files, nor the indexer’s input', () => {
  expect(readdirSync(`${FOLDER}/pagefind`).sort()).toEqual(['catalogue.json', 'pages', 'scores']);
  expect(existsSync(`${FOLDER}/search/facts.json`)).toBe(false);
});
