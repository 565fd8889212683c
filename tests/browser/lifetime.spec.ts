import { expect, test } from './site';
import { button, downloaded, pinTitles, stored } from './stored';

const notice = (page) => page.getByRole('complementary', { name: 'Keep a copy' });
const timesAsked = (page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));

/** Stands in for the browser's answer to `navigator.storage.persist()`. */
function answerWith(answer) {
  if (answer === 'absent') return void delete Navigator.prototype.storage;
  StorageManager.prototype.persisted = async () => answer === 'granted' && 'asked' in sessionStorage;
  StorageManager.prototype.persist = () => {
    sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    return new Promise((resolve) => answer === 'unanswered' || resolve(answer === 'granted'));
  };
}

async function openScreen(page, answer) {
  await page.addInitScript(answerWith, answer);
  await page.goto('screen/');
  await expect(button(page, 'Add…')).toBeVisible();
}

for (const answer of ['refused', 'unanswered', 'absent']) {
  test(`vanished data: with persistence ${answer}, the first save warns, and a copy is one tap away`, async ({
    page,
  }) => {
    await openScreen(page, answer);
    await button(page, /^Shaman screen/).click();
    await expect(notice(page)).toContainText(/may erase.*seven days.*home-screen app/);
    expect(JSON.parse(await downloaded(page, 'Export a copy'))).toEqual({
      ...(await stored(page)),
      version: 2,
      characters: [],
    });
    await expect(notice(page)).toHaveCount(0);
  });
}

test('vanished data: the browser is asked at the first save, and the reader is told once', async ({ page }) => {
  await openScreen(page, 'refused');
  expect(await timesAsked(page)).toBe(0);
  await button(page, /^Shaman screen/).click();
  await button(page, 'Not now').click();
  await page.reload();
  await button(page.locator('.toolbar'), 'Clear').click();
  await button(page, 'Undo').click();
  await expect(pinTitles(page).first()).toBeVisible();
  expect(await timesAsked(page)).toBe(1);
  await expect(notice(page)).toHaveCount(0);
  await expect(page.locator('#data ~ p').last()).toContainText('may erase');
});

test('a browser that promises to keep the data brings no warning', async ({ page }) => {
  await openScreen(page, 'granted');
  await button(page, /^Shaman screen/).click();
  await expect(page.getByText('has promised to keep it')).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

test('a warning that comes while a sheet is open can be used there, and outlasts it', async ({ page }) => {
  await page.addInitScript(answerWith, 'refused');
  await page.goto('shaman/fetch/');
  await button(page, /^Share/).click();
  await button(page, 'This rule').click();
  await button(page, 'Export a copy').click({ trial: true });
  await button(page, 'Close').click();
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
});
