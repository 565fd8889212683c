import { expectAccessible } from './accessibility';
import { expect, openCalculator, test } from './site';
import { scan } from './camera';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a rule’s short answer copies with its facts and its link', async ({ page, site }) => {
  await page.goto('shaman/fetch/');
  await page.getByRole('button', { name: /^Share/ }).click();
  await page.getByRole('button', { name: 'Plain text' }).click();
  const summary = await page.locator('.summary').innerText();
  const facts = await page.$$eval('.facts > div', (rows) =>
    rows.map(({ children: [label, text] }) => `${label.textContent}: ${text.textContent}`),
  );
  expect(facts).toHaveLength(3);
  expect((await clipboard(page)).split('\n').slice(1)).toEqual([summary, ...facts, `${site}shaman/fetch/`]);
});

test('a result copies for chat with its own page’s link, and typed words stay text @root', async ({ page, site }) => {
  await openCalculator(page, 'anima/reaction/?attitude=neutral&faces=3,4&request=@everyone **run**');
  await page.getByRole('button', { name: 'Share…' }).click();
  await page.getByRole('button', { name: 'Copy for chat' }).click();
  const text = await clipboard(page);
  expect(text).toContain('Negotiation');
  expect(text).toContain('@\u200beveryone \\*\\*run\\*\\*');
  expect(text).toContain(`<${site}tools/supplication/?`);
  expect(text).toContain('3,4 (typed)');
  expect(text.split('\n')).toHaveLength(3);
});

test('a roll says that the site made it, and a forum gets the working', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=4&level=2');
  await page.getByRole('button', { name: /^Roll/ }).click();
  await page.getByRole('button', { name: 'Share…' }).click();
  await page.getByRole('button', { name: 'Copy for chat' }).click();
  expect(await clipboard(page)).toMatch(/^.+\n> Roll \(R\) \d+ \(rolled by the site\) → .+\n<\S+>$/);
  await page.getByRole('button', { name: 'BBCode' }).click();
  expect((await clipboard(page)).split('\n').length).toBeGreaterThan(5);
});

test('a long selection is cut to fit a chat, and keeps its link', async ({ page, site }) => {
  await page.goto('shaman/spirit-rarity-list/');
  await page.locator('h1').waitFor();
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('main')));
  await page.getByRole('button', { name: 'Copy quote' }).click();
  const text = await clipboard(page);
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toContain(' …\n');
  expect(text.split('\n').at(-1)).toContain(`${site}shaman/spirit-rarity-list/#`);
});

test.describe('the QR code', () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, colorScheme: 'dark' });

  /** Opens the Share sheet of a fight whose link has exactly this many characters, and returns that link. */
  async function shareLinkOf(page, site, length) {
    const start = `${site}tools/spirit-combat/?mp=14&enemy=12&faces=`;
    const url = start.padEnd(length - 1, '99,') + '9';
    await openCalculator(page, url);
    await page.getByRole('button', { name: 'Share…' }).click();
    return url;
  }

  test('of a rule scans to its address, and goes at a second tap', async ({ page, site }) => {
    await page.goto('shaman/fetch/');
    await page.getByRole('button', { name: /^Share/ }).click();
    expect(await scan(page)).toBe(`${site}shaman/fetch/`);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'QR code' }).click();
    await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(0);
  });

  // The standard's largest code holds 2,953 bytes.
  for (const length of [500, 2500, 2953]) {
    test(`of a link of ${length} characters scans`, async ({ page, site }) => {
      const url = await shareLinkOf(page, site, length);
      expect(await scan(page)).toBe(url);
    });
  }

  test('is not offered for a longer link', async ({ page, site }) => {
    await shareLinkOf(page, site, 2954);
    await expect(page.getByRole('button', { name: 'Copy for chat' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'QR code' })).toHaveCount(0);
  });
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
