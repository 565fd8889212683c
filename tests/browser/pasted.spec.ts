import { expectAccessible } from './accessibility';
import { test as hosted } from './host';
import { BASE, control, expect, openCalculator, output, PAGES, test } from './site';
import { store } from './stored';

const HELLION = 'shaman/spirit-rarity-list/#rarity-list-hellion';

const paste = (page, address) => page.goto(address, { waitUntil: 'commit' });
const nearest = (page) => page.getByRole('navigation', { name: 'Nearest pages' }).getByRole('link');

for (const [pasted, meant] of [
  ['Shaman/Nodes/', 'shaman/nodes/'],
  ['shaman/nodes/)', 'shaman/nodes/'],
  ['shaman/nodes/%', 'shaman/nodes/'],
  ['shaman/node?from=chat', 'shaman/nodes/?from=chat'],
  ['shaman/spirit-rarity-list/%23rarity-list-hellion', HELLION],
  [`${HELLION}.`, HELLION],
  ['Shaman/Spirit-Rarity-List#Rarity-List-Hellion).', HELLION],
  ['shaman/book/#Fetch--What-A-Fetch-Is%3E', 'shaman/book/#fetch--what-a-fetch-is'],
  ['shaman/spirit-difficulty/?mp=3#ruling-rarity-from,', 'shaman/spirit-difficulty/?mp=3#ruling-rarity-from'],
  ['screen/#Data.', 'screen/#data'],
]) {
  test(`pasted badly: ${pasted} arrives, and Back still leaves @root`, async ({ page, site }) => {
    await paste(page, pasted);
    await expect(page).toHaveURL(site + meant);
    const [anchor] = /#.*/.exec(meant) ?? [];
    await expect(page.locator(anchor ? `${anchor}:target` : 'h1')).toBeInViewport();
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('pasted badly: a link keeps its own result, whatever the reader has ruled', async ({ page }) => {
  // A Hellion is 60 by the formula and 42 in the list.
  await store(page, { switches: { 'rarity-from': 'list' } });
  await paste(page, 'Tools/Rarity/?spirit=hellion&amp;skill=69&amp;mp=18)');
  await expect(output(page, 'difficulty')).toHaveText('60');
  await expect(output(page, 'chance')).toHaveText('27%');
});

for (const pasted of ['Tools/Rarity/?spirit=hellion', 'tools/rarity/?spirit=hellion#Main.']) {
  test(`pasted badly: ${pasted} keeps its result after a reload`, async ({ page }) => {
    await store(page, { switches: { 'rarity-from': 'list' } });
    await paste(page, pasted);
    await expect(page).toHaveURL(/tools\/rarity\/[^#]*(#main)?$/);
    await expect(output(page, 'difficulty')).toHaveText('60');
    await page.reload();
    await expect(output(page, 'difficulty')).toHaveText('60');
  });
}

test('pasted badly: a search keeps its words and its system', async ({ page, site }) => {
  await paste(page, 'search/?q=ghost&amp;system=shaman).');
  await expect(page.getByRole('list', { name: 'Results' }).getByRole('link').first()).toBeVisible();
  await expect(page).toHaveURL(`${site}search/?q=ghost&system=shaman`);
});

test('an address that is not plain offers the nearest pages, and a search for its words', async ({ page, site }) => {
  await page.goto('shaman/rarity-list/?mp=3#top');
  await expect(nearest(page).first()).toHaveText('Spirit rarity list');
  await expect(nearest(page).first()).toHaveAttribute('href', `${BASE}shaman/spirit-rarity-list/?mp=3#top`);
  await expectAccessible(page);
  await page.locator('main').getByRole('button', { name: 'Search' }).tap();
  await expect(page).toHaveURL(`${site}search/?q=rarity+list`);
});

test('a host that lacks a listed page causes no loop', async ({ page, site }) => {
  const body = await (await page.request.get('404.html')).text();
  let asked = 0;
  await page.route(
    '**/shaman/nodes/',
    (route) => (asked++, route.fulfill({ status: 404, contentType: 'text/html', body })),
  );
  await paste(page, 'shaman/node/');
  await expect(nearest(page).last()).toHaveText('Shaman');
  expect([page.url(), asked]).toEqual([`${site}shaman/nodes/`, 1]);
});

test('the 404 page knows every page', async ({ page }) => {
  await page.goto('404.html');
  const places = JSON.parse(await page.locator('#places').textContent());
  expect(places.map(({ address }) => `.${address}`).sort()).toEqual(PAGES);
});

hosted('pasted badly: a link arrives offline', async ({ page, host }) => {
  await page.goto('about/');
  await expect(page.locator('.offline')).toHaveText(/Saved/, { timeout: 60_000 });
  await host.disconnect();
  await paste(page, 'Shaman/Spirit-Rarity-Lists#Rarity-List-Hellion.');
  await expect(page).toHaveURL(host.url() + HELLION);
  await expect(page.locator(':target')).toBeInViewport();
});

test('a misspelt parameter is refused, after a reload too, until one tap accepts it', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=hellion&skiil=69&mp=18&fbclid=x');
  await control(page, 'mp').fill('018');
  await expect(page).not.toHaveURL(/fbclid/);
  await page.reload();
  await expect(page.getByText('Given as “skiil”. Did you mean “skill”?')).toBeVisible();
  await expect(control(page, 'skill')).toHaveValue('69');
  await expect(output(page, 'chance')).toHaveText('');
  await page.getByRole('button', { name: 'Use “skill”' }).click();
  await expect(output(page, 'chance')).toHaveText('27%');
  await expect(page).toHaveURL(/skill=69/);
});
