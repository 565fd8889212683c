// A sheet's address is a copy of it, for when the browser erases its storage or loses its connection to it.
import { played } from '../support/play';
import { BRYN, bring, counter, form, openSheet, otherDevice } from './characters';
import { expect, test } from './site';
import { button, downloaded, eraseStorage, storedCharacters } from './stored';

/** Makes a change, and resolves to the address once that has followed. */
async function addressAfter(page, change) {
  await expect(page).toHaveURL(/\?character=.*#character=/);
  const before = page.url();
  await change();
  await expect(page).not.toHaveURL(before);
  return page.url();
}

const toMorning = (page) => addressAfter(page, () => button(page, 'To morning').tap());

test('after storage is erased, a reload brings the whole character back', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await expect(page.locator('.toast:visible, main .notice')).toHaveCount(0);
  await toMorning(page);
  const before = await storedCharacters(page);
  await eraseStorage(page);
  expect(await storedCharacters(page)).toEqual([]);
  await page.reload();
  await button(page, 'Save on this device').tap();
  await expect(button(page, 'Write a note')).toBeVisible();
  await expect(counter(page, 'Instress Points')).toHaveText('50');
  expect(await storedCharacters(page)).toEqual(before);
});

test('a sheet that is open during an erasure can put itself back', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await toMorning(page);
  const before = await storedCharacters(page);
  await eraseStorage(page);
  // The sheet learns of it when the browser closes its connection or, if this comes sooner, at the next action.
  await button(page, 'An hour').evaluateAll(([hour]) => hour?.click());
  await button(page, 'Restore').tap();
  await expect(page.locator('.today')).toHaveText('Day 2 08:00');
  expect(await storedCharacters(page)).toEqual(before);
});

test('an old bookmark opens the later copy without a word, and a newer address offers what it adds', async ({
  page,
}) => {
  await openSheet(page, ...BRYN);
  const bookmark = await toMorning(page);
  const other = await otherDevice(page);
  await other.goto(bookmark);
  await button(other, 'Save on this device').tap();
  const newer = await toMorning(other);

  await other.goto('about/');
  await other.goto(bookmark);
  await expect(other).toHaveURL(newer);
  await expect(other.locator('.today')).toContainText('Day 3');
  await expect(other.locator('.linked, .toast:visible')).toHaveCount(0);

  await page.goto(newer);
  await button(page, 'Bring mine up to date').tap();
  await expect(button(page, 'Write a note')).toBeVisible();
  await expect(page.locator('.today')).toContainText('Day 3');
});

test('neither closing a dialog nor Back from an anchor leaves an older copy in the address', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await expect(page).toHaveURL(/#character=/);
  await page.getByRole('link', { name: /^Skip/ }).press('Enter');
  const latest = await addressAfter(page, async () => {
    await button(page, 'To morning').tap();
    await button(page, 'Cast').tap();
    await expect(form(page)).toBeVisible();
  });
  await page.keyboard.press('Escape');
  await expect(form(page)).toHaveCount(0);
  expect(page.url()).toBe(latest);
  await page.goBack();
  await expect(page).toHaveURL(latest);
  const other = await otherDevice(page);
  await other.goto(page.url());
  await expect(other.locator('.today')).toContainText('Day 2');
});

test('a journal that has outgrown the address says so, and leaves no older copy there', async ({ page }) => {
  const notes = Array.from({ length: 900 }, () => `note?text=${crypto.randomUUID()}`);
  await bring(page, played(...BRYN, ...notes).character);
  await expect(page.getByText('has outgrown the page’s address')).toBeVisible();
  await expect(page).toHaveURL(/\?character=\w+$/);
});

test('when Safari loses its connection to storage, Send still works and Reload is offered', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await toMorning(page);
  const before = await storedCharacters(page);
  await page.evaluate(() => {
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await button(page, 'Send a copy').tap();
  expect(JSON.parse(await downloaded(page, 'Save as a file')).characters).toEqual(before);
  await button(page, 'Close').tap();
  await button(page, 'An hour').tap();
  await expect(page.locator('.toast:visible')).toContainText(/Not saved.*lost its connection/);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').tap()]);
  await button(page, 'An hour').tap();
  await expect(page.locator('.today')).toHaveText('Day 2 09:00');
});
