// Back closes a dialog and stays on the page. However else a dialog closes, it leaves no step in the history.
import { BRYN, counter, form, openSheet } from './characters';
import { tapSearch } from './searching';
import { control, expect, openCalculator, test } from './site';
import { button, eraseStorage } from './stored';

const dialog = (page) => page.locator('dialog[open]');
const back = (page) => page.goBack();
const RULE = /\/shaman\/fetch\/$/;

const DIALOGS = {
  Contents: (page) => button(page, 'Contents').tap(),
  Search: tapSearch,
  Share: (page) => page.locator('[data-feature=share]').first().tap(),
};

test.beforeEach(({ page }) => page.goto('about/'));

for (const [name, open] of Object.entries(DIALOGS)) {
  test(`Back closes ${name}, and only the next Back leaves the page`, async ({ page }) => {
    await page.goto('shaman/fetch/');
    await open(page);
    await expect(dialog(page)).toBeVisible();
    await back(page);
    await expect(dialog(page)).toHaveCount(0);
    await expect(page).toHaveURL(RULE);

    await open(page);
    await expect(dialog(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toHaveCount(0);
    await back(page);
    await expect(page).toHaveURL(/\/about\/$/);
  });
}

test('the page stays where it was scrolled, and Forward opens nothing', async ({ page }) => {
  await page.goto('shaman/fetch/#what-a-fetch-is');
  await page.evaluate(() => scrollTo(0, 900));
  await DIALOGS.Contents(page);
  await expect(dialog(page)).toBeVisible();
  await back(page);
  await expect(dialog(page)).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(900);

  await page.evaluate(() => {
    history.forward();
    return new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  });
  expect(await page.evaluate(() => scrollY)).toBe(900);
  await back(page);
  await expect(page).toHaveURL(/\/about\/$/);
});

test('a reload with a dialog open leaves no dead step', async ({ page }) => {
  await page.goto('shaman/fetch/');
  await DIALOGS.Contents(page);
  await expect(dialog(page)).toBeVisible();
  await page.reload();
  await expect.poll(() => page.evaluate(() => history.state?.entry).catch(() => 'dialog')).not.toBe('dialog');
  await expect(page).toHaveURL(RULE);
  await back(page);
  await expect(page).toHaveURL(/\/about\/$/);
});

test('a link in a dialog takes one step', async ({ page }) => {
  await page.goto('shaman/fetch/');
  await DIALOGS.Contents(page);
  await dialog(page).locator('a[href$="/glossary/#shaman"]').tap();
  await expect(page).toHaveURL(/\/glossary\/#shaman$/);
  await page.goBack();
  await expect(page).toHaveURL(RULE);
  await expect(dialog(page)).toHaveCount(0);
  await back(page);
  await expect(page).toHaveURL(/\/about\/$/);
});

test('closing a dialog keeps a calculator’s inputs and address', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=4&level=1');
  await control(page, 'level').fill('3');
  await button(page, 'Pin or share…').tap();
  await expect(dialog(page)).toBeVisible();
  await back(page);
  await expect(dialog(page)).toHaveCount(0);
  await expect(page).toHaveURL(/drl=4&level=3/);
  await expect(control(page, 'level')).toHaveValue('3');
});

test('Back keeps what was typed in an action, and never brings an older copy of the sheet', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await button(page, /^Level 3 Tangle/).tap();
  await control(form(page), 'roll').fill('12');
  await back(page);
  await expect(dialog(page)).toHaveCount(0);
  const [before, address] = [await counter(page, 'SP').first().textContent(), page.url()];

  await button(page, /^Level 3 Tangle/).tap();
  await expect(control(form(page), 'roll')).toHaveValue('12');
  await button(form(page), /^Cast/).tap();
  await expect(counter(page, 'SP').first()).not.toHaveText(before);
  const after = await counter(page, 'SP').first().textContent();
  await expect(page).not.toHaveURL(address);
  await eraseStorage(page);
  await page.reload();
  await expect(counter(page, 'SP').first()).toHaveText(after);
});
