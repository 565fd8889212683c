import { field, firstLink, overlay, status, tapSearch } from './searching';
import { control, expect, openCalculator, test } from './site';

test('a result for the page that is open closes the overlay, and loads nothing', async ({ page }) => {
  await page.goto('shaman/nodes/');
  await page.evaluate(() => (window.unreloaded = true));
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.evaluate(() => scrollTo(0, 400));
    await tapSearch(page);
    await field(page).fill('nodes');
    await expect(firstLink(page)).toHaveText('Nodes');
    await firstLink(page).tap();
    await expect(overlay(page)).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  }
  expect(await page.evaluate(() => window.unreloaded)).toBe(true);
  await page.reload();
  await expect(overlay(page)).toBeHidden();
});

test('a result for the calculator that is open keeps its inputs', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?mp=17');
  await tapSearch(page);
  await field(page).fill('spirit search calculator');
  await overlay(page).locator('h2 a[href$="/tools/rarity/"]').tap();
  await expect(overlay(page)).toBeHidden();
  await expect(control(page, 'mp')).toHaveValue('17');
  await expect(page).toHaveURL(/mp=17/);
});

test('Enter leaves the focus on the first result', async ({ page }) => {
  await page.goto('anima/demons/');
  await tapSearch(page);
  await field(page).fill('nodes');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/search\/\?q=nodes$/);
  await expect(firstLink(page)).toBeFocused();
});

test.describe('on a wide screen', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  for (const how of ['mouse', 'touchscreen']) {
    test(`the shade closes it by ${how}, lets nothing through, and keeps the text`, async ({ page }) => {
      await page.goto('anima/demons/');
      const { x, y, height } = await page.locator('a[href]:visible').nth(1).boundingBox();
      await tapSearch(page);
      await field(page).fill('nodes');
      await expect(firstLink(page)).toBeVisible();
      await page.evaluate(() => {
        window.beneath = [];
        for (const type of ['mouseup', 'click']) {
          addEventListener(type, ({ target }) => target.closest('dialog') || window.beneath.push(type), true);
        }
      });
      await page[how][how === 'mouse' ? 'click' : 'tap'](x + 2, y + height / 2);
      await expect(overlay(page)).toBeHidden();
      expect(await page.evaluate(() => window.beneath)).toEqual([]);
      await tapSearch(page);
      await expect(field(page)).toHaveValue('nodes');
    });
  }

  test('neither a press on its blank part nor a selection dragged out of it closes it', async ({ page }) => {
    await page.goto('anima/demons/');
    await tapSearch(page);
    await field(page).fill('zzqxv');
    await expect(status(page)).toContainText('Nothing found');
    await page.mouse.click(640, 600);
    await field(page).hover();
    await page.mouse.down();
    await page.mouse.move(20, 400);
    await page.mouse.up();
    await expect(overlay(page)).toBeVisible();
  });
});
