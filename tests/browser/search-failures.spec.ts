import { field, firstLink, hold, overlay, status, tapSearch } from './searching';
import { expect, test } from './site';

const FILES = {
  script: /_astro\/attach\./,
  catalogue: /catalogue\.json/,
  scores: /pagefind\/scores/,
  details: /pagefind\/pages/,
};

const PLACES = {
  'the overlay': async (page) => {
    await page.goto('anima/demons/');
    await tapSearch(page);
  },
  'the search page': (page) => page.goto('search/', { waitUntil: 'domcontentloaded' }),
};

const notice = (page) => page.getByRole('alert').filter({ hasText: 'Could not load' });
const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();
const fail = (page, pattern) => page.route(pattern, (route) => route.abort());

/** A browser that remembers a failed script fails once more, and is then offered a reload. */
async function recover(page) {
  await page.unrouteAll();
  await tap(page, 'Try again');
  const reload = page.getByRole('button', { name: 'Reload' });
  await expect(firstLink(page).or(reload)).toBeVisible();
  if (await reload.isVisible()) await reload.tap();
}

for (const [place, open] of Object.entries(PLACES)) {
  for (const [file, pattern] of Object.entries(FILES)) {
    test(`${place} shows that its ${file} is coming, says when it fails, and recovers`, async ({ page }) => {
      const { promise: lost, resolve: lose } = Promise.withResolvers();
      await page.route(pattern, (route) => lost.then(() => route.abort()));
      await open(page);
      await field(page).fill('nodes');
      await expect(page.locator('.search').getByText(/^(Waiting for search to load|Searching)…$/)).toBeVisible();
      lose();
      await expect(notice(page)).toBeInViewport();
      await recover(page);
      await expect(firstLink(page)).toHaveText('Nodes');
      await expect(field(page)).toHaveValue('nodes');
      await expect(notice(page)).toHaveCount(0);
    });
  }

  test(`${place} keeps what was typed through the reload that a second failure offers`, async ({ page }) => {
    await fail(page, FILES.script);
    await open(page);
    await field(page).fill('nodes');
    await tap(page, 'Try again');
    await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
    await page.unrouteAll();
    await tap(page, 'Reload');
    await expect(firstLink(page)).toHaveText('Nodes');
    await expect(field(page)).toHaveValue('nodes');
  });
}

test('the overlay recovers from a failed style sheet', async ({ page }) => {
  await fail(page, /_astro\/search\..*css/);
  await PLACES['the overlay'](page);
  await field(page).fill('nodes');
  await expect(notice(page)).toBeInViewport();
  await recover(page);
  await expect(firstLink(page)).toHaveText('Nodes');
});

for (const [reply, response] of [
  ['an error', { status: 503 }],
  ['a hotspot’s login page', { contentType: 'text/html', body: '<h1>Log in</h1>' }],
]) {
  test(`${reply} is not taken for no results, and the next keystroke tries again`, async ({ page }) => {
    await page.route(FILES.scores, (route) => route.fulfill(response));
    await page.goto('search/?q=nodes');
    await expect(status(page)).toContainText('could not load');
    await page.unrouteAll();
    await field(page).fill('nodes ');
    await expect(firstLink(page)).toHaveText('Nodes');
    await expect(notice(page)).toHaveCount(0);
  });
}

test('a catalogue of a build that is gone is replaced on the retry', async ({ page }) => {
  const stale = async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), version: 'gone' } });
  await page.route(FILES.catalogue, stale, { times: 1 });
  await page.goto('search/?q=nodes');
  await tap(page, 'Try again');
  await expect(firstLink(page)).toHaveText('Nodes');
});

test('closing the overlay on a failure and opening it again recovers, with the text', async ({ page }) => {
  await fail(page, FILES.catalogue);
  await PLACES['the overlay'](page);
  await field(page).fill('nodes');
  await expect(notice(page)).toBeVisible();
  await tap(page, 'Close');
  await page.unrouteAll();
  await tapSearch(page);
  await expect(firstLink(page)).toHaveText('Nodes');
});

test('Close works before the script has come, and the page then scrolls', async ({ page }) => {
  const release = await hold(page, FILES.script);
  await PLACES['the overlay'](page);
  await tap(page, 'Close');
  release();
  await expect(page.locator('.found')).toBeAttached();
  await expect(overlay(page)).toBeHidden();
  await expect(page.locator('html')).not.toHaveCSS('overflow', 'hidden');
});
