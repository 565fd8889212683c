import { expectAccessible } from './accessibility';
import { expect, test } from './site';

const RULE = 'shaman/spirit-difficulty/';
const term = (page) => page.locator('.term[href$="#shaman-pow"]').first();
const link = (page) => page.locator('.prose a[href$="/shaman/finding-spirits/"]').first();
const card = (page) => page.getByRole('dialog');

test('hover-only controls: a definition opens and closes by tap, and nothing is fetched before', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => /preview/.test(request.url()) && asked.push(request.url()));
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(RULE);
  expect(asked).toEqual([]);

  for (const closer of [term(page), card(page).locator('dfn'), page.locator('h1')]) {
    await term(page).tap();
    await expect(page.getByRole('dialog', { name: 'POW' })).toContainText('Power');
    await expect(card(page)).toBeInViewport({ ratio: 1 });
    await closer.tap();
    await expect(card(page)).toHaveCount(0);
  }
  expect(asked.filter((url) => url.endsWith('.json'))).toHaveLength(1);
  await expect(page).toHaveURL(RULE);
});

test('hover-only controls: a definition opens and closes by keyboard', async ({ page }) => {
  await page.goto(RULE);
  await term(page).press('Enter');
  await expect(term(page)).toHaveAttribute('aria-expanded', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(card(page).getByRole('link')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);
  await expect(term(page)).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(card(page)).toBeVisible();
  await page.locator('.wordmark').focus();
  await expect(card(page)).toHaveCount(0);
});

test('hover-only controls: a link previews by tap on its handle, and a tap on itself follows it @root', async ({
  page,
}) => {
  await page.goto('shaman/finding-spirits/');
  const [title, answer] = [await page.locator('h1').innerText(), await page.locator('.summary').innerText()];
  await page.goto(RULE);
  await page.getByRole('button', { name: `Preview ${title}` }).tap();
  await expect(page.getByRole('dialog', { name: title })).toContainText(answer);
  await link(page).tap();
  await expect(page).toHaveURL('shaman/finding-spirits/');
});

test('hover-only controls: a link previews when the keyboard reaches it, and Enter follows it', async ({ page }) => {
  await page.goto(RULE);
  await link(page).focus();
  await expect(card(page)).toBeVisible();
  await expect(link(page)).toHaveAccessibleDescription(/Spirit Travel/);
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('shaman/finding-spirits/');
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, viewport: { width: 1280, height: 800 } });

  test('a preview shows on hover, can be entered, and closes on moving away', async ({ page }) => {
    await page.goto(RULE);
    await expect(page.locator('.peek').first()).toBeHidden();
    await term(page).hover();
    await expect(card(page)).toContainText('Power');
    await page.locator('h1').hover();
    await expect(card(page)).toHaveCount(0);
    await link(page).hover();
    await card(page).getByRole('link', { name: 'Read the rule' }).click();
    await expect(page).toHaveURL('shaman/finding-spirits/');
  });
});

test('previews work in a book', async ({ page }) => {
  await page.goto('shaman/book/');
  await term(page).tap();
  await expect(card(page)).toContainText('Power');
});

test('a definition that cannot be fetched says so, and comes on a retry', async ({ page }) => {
  await page.route('**/previews.json', (route) => route.abort());
  await page.goto(RULE);
  await term(page).tap();
  await expect(page.getByRole('alert')).toContainText('Could not load the preview');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).tap();
  await expect(card(page)).toContainText('Power');
});

test('without JavaScript a term is a link to the glossary, and no handle shows', async ({ browser, site }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false, hasTouch: true })).newPage();
  await page.goto(site + RULE);
  await expect(page.locator('.peek').first()).toBeHidden();
  await term(page).click();
  await expect(page).toHaveURL(`${site}glossary/#shaman-pow`);
  await page.context().close();
});
