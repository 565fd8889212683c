import { expect, test } from './site';
import { button } from './stored';

const RULE = 'anima/demons/';
const PAPER = { light: 'rgb(247, 241, 228)', dark: 'rgb(25, 22, 18)' };

const openContents = (page) => button(page, 'Contents').tap();
const expectPaper = (page, theme) => expect(page.locator('html')).toHaveCSS('background-color', PAPER[theme]);

async function chooseTheme(page, label) {
  await openContents(page);
  await page.getByLabel('Theme').selectOption({ label });
  await button(page, 'Close').click();
}

test('a chosen theme is there before the body is, in every tab, until Automatic', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('about/');
  await page.goto(RULE);
  await chooseTheme(page, 'Dark');
  await expectPaper(page, 'dark');
  await expectPaper(other, 'dark');

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  expect(await page.evaluate(() => window.firstTheme)).toBe('dark');
  await expect(page.locator('[name=theme]')).toHaveValue('dark');

  await chooseTheme(page, 'Automatic');
  await expectPaper(page, 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectPaper(page, 'dark');
});

test('Light overrules a dark phone, even with storage blocked', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(RULE);
  await chooseTheme(page, 'Light');
  await expectPaper(page, 'light');
});

test('the shade around Contents closes it, and follows no link beneath', async ({ page }) => {
  await page.goto(RULE);
  const { x, y, height } = await page.locator('.wordmark').boundingBox();
  await openContents(page);
  await expect(page.getByRole('dialog', { name: 'Contents' })).toBeVisible();
  await expect(async () => {
    await page.touchscreen.tap(x + 10, y + height / 2);
    await expect(page.getByRole('dialog')).toBeHidden({ timeout: 200 });
  }).toPass({ timeout: 15_000 });
  await expect(page).toHaveURL(new RegExp(`${RULE}$`));
});

test('dice in a table take no tap that was meant for the line above', async ({ page }) => {
  await page.goto('shaman/spirit-rarity-list/#rarity-list-hellion');
  const strays = await page.locator('#rarity-list-hellion').evaluate((row) => {
    const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const start = node.data.indexOf('MP');
      if (start < 0 || node.parentElement.closest('.dice')) continue;
      node.parentElement.scrollIntoView({ block: 'center', inline: 'center' });
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, start + 2);
      const { x, y, width, height } = range.getBoundingClientRect();
      found.push(Boolean(document.elementFromPoint(x + width / 2, y + height / 2).closest('.dice')));
    }
    return found;
  });
  expect(strays.length).toBeGreaterThan(0);
  expect(strays).not.toContain(true);
});
