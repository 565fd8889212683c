import { control, expect, openCalculator, output, test } from './site';
import { lackFeatures } from './stand-ins';
import { button, FIXTURE, pinTitles, store } from './stored';

test.use({ bypassCSP: true });
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

const INK = { light: 'rgb(41, 34, 26)', dark: 'rgb(233, 224, 207)' };
const SHAMAN = { light: 'rgb(156, 61, 23)', dark: 'rgb(240, 160, 120)' };

test.describe('at the floor', () => {
  test.beforeEach(({ page }) => lackFeatures(page));

  test('colours follow the device, then the switch, and print is light', async ({ page }) => {
    async function expectTheme(theme) {
      await expect(page.locator('html')).toHaveCSS('color', INK[theme]);
      await expect(page.locator('.trail a')).toHaveCSS('color', SHAMAN[theme]);
    }
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('shaman/fetch/');
    for (const colorScheme of ['light', 'dark']) {
      for (const chosen of ['', 'light', 'dark']) {
        await page.emulateMedia({ media: 'screen', colorScheme });
        await page.getByLabel('Theme').selectOption(chosen);
        await expectTheme(chosen || colorScheme);
        await page.emulateMedia({ media: 'print' });
        await expectTheme('light');
      }
    }
  });

  test('search finds a misspelt name', async ({ page }) => {
    await page.goto('search/?q=helion');
    await expect(page.getByRole('list', { name: 'Results' }).getByRole('listitem').first()).toContainText('Hellion');
  });

  test('an anchor shows, and Contents, dice and a preview open', async ({ page }) => {
    await page.goto('shaman/spirit-rarity-list/');
    const mark = page.locator('#rarity-list-hellion .anchor');
    expect(await mark.evaluate((anchor) => getComputedStyle(anchor, '::after').content)).toBe('"#"');
    await button(page, 'Contents').tap();
    await button(page.getByRole('dialog', { name: 'Contents' }), 'Close').click();
    await expect(button(page, /3d6\+6/).first()).toHaveCSS('font-weight', '600');
    await button(page, /3d6\+6/)
      .first()
      .click();
    await expect(page.locator('.tray-total')).toHaveText(/^\d+$/);
    await page.goto('shaman/fetch/');
    await page.locator('.peek').first().tap();
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a calculator answers, shows what is chosen, and is offered as a pin by name', async ({ page }) => {
    await openCalculator(page, 'tools/throw/?level=1');
    await control(page, 'drl').fill('6,25');
    await expect(output(page, 'plus')).toHaveText(/^\+?11$/);
    await openCalculator(page, 'tools/supplication/?attitude=neutral');
    await expect(page.locator('.segments input').first()).toHaveCSS('opacity', '1');
    await openCalculator(page, 'shaman/spirit-difficulty/');
    await page.locator('[data-feature=share]').tap();
    await expect(
      button(page.getByRole('dialog', { name: /^Spirit difficulty/ }), 'Calculator: Spirit search'),
    ).toBeVisible();
  });

  test('a saved screen opens whole', async ({ page }) => {
    await store(page, FIXTURE);
    await page.goto('screen/');
    await expect(pinTitles(page)).toHaveCount(FIXTURE.pins.length);
    await expect(page.locator('.pin output').first()).toBeAttached();
  });

  test('folds open for printing, and close after it', async ({ page }) => {
    const arrived = page.waitForResponse(/print-folds/);
    await openCalculator(page, 'tools/throw/');
    await page.evaluate((url) => import(url), (await arrived).url());
    await page.locator('.fold summary').first().click();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('.fold:not([open])')).toHaveCount(0);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await expect(page.locator('.fold[open]')).toHaveCount(1);
  });
});

test('below the floor, where the calculator’s script does not parse, a rule reads to its end', async ({ page }) => {
  await lackFeatures(page, ['color-mix(', '@container', '(width']);
  await page.route(/\/calculator\..*\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '@' }));
  await page.goto('shaman/spirit-difficulty/?mp=18');
  for (const part of ['h1', '.turn', '.colophon']) await expect(page.locator(part)).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color', INK.light);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
