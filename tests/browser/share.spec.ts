import { expect, openCalculator, test } from './site';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a rule’s short answer copies with its link', async ({ page, site }) => {
  await page.goto('shaman/fetch/');
  await page.getByRole('button', { name: /^Share/ }).click();
  await page.getByRole('button', { name: 'Plain text' }).click();
  const summary = await page.locator('.summary').innerText();
  expect((await clipboard(page)).split('\n').slice(1)).toEqual([summary, `${site}shaman/fetch/`]);
});

test('a result copies with its working and its own page’s link, and typed words stay text @root', async ({
  page,
  site,
}) => {
  await openCalculator(page, 'anima/reaction/?attitude=neutral&faces=3,4&request=@everyone **run**');
  await page.getByRole('button', { name: 'Share…' }).click();
  await page.getByRole('button', { name: 'Discord' }).click();
  const text = await clipboard(page);
  expect(text).toContain('Negotiation');
  expect(text).toContain('@\u200beveryone \\*\\*run\\*\\*');
  expect(text).toContain(`<${site}tools/supplication/?`);
});

test('Share uses the phone’s share sheet where there is one', async ({ page, site }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.goto('shaman/fetch/');
  await page.getByRole('button', { name: /^Share/ }).click();
  await page.getByRole('button', { name: 'Share link…' }).click();
  expect(await page.evaluate(() => window.shared.url)).toBe(`${site}shaman/fetch/`);
});

test('with no clipboard or share sheet, as over plain HTTP, Copy shows selected text', async ({ page, site }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
  });
  await openCalculator(page, 'tools/dice/?dice=2d6');
  await page.getByRole('button', { name: 'Copy link' }).click();
  const field = page.getByLabel('Text to copy');
  await expect(field).toBeFocused();
  expect(await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    `${site}tools/dice/?dice=2d6`,
  );
});
