import { expect, test } from './site';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const TARGETS = {
  heading: 'shaman/fetch/#what-a-fetch-is',
  'ruling under a calculator': 'shaman/spirit-difficulty/#ruling-rarity-from',
  'listed ruling': 'rulings/#shaman-rarity-from',
  term: 'glossary/#shaman-mp',
  row: 'shaman/spirit-rarity-list/#rarity-list-hellion',
  'row headed by a link': 'shaman/gaining-abilities/#abilities-hide-soul',
  'rule in a book': 'shaman/book/#nodes',
};
/** The light theme's highlight. */
const MARK = 'rgb(251, 232, 166)';

async function expectLanded(page) {
  const target = page.locator(':target');
  await expect(page.locator('.still')).toHaveCount(0);
  await expect(target).toHaveCSS('background-color', MARK);
  const { y, height } = await target.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual((await page.locator('.bar').boundingBox()).y);
}

for (const [kind, address] of Object.entries(TARGETS)) {
  test(`hidden anchors: a ${kind} lands clear of the bar, is highlighted, and copies its link`, async ({
    page,
    site,
  }) => {
    await page.goto(address.replace('#', '?from=chat#'));
    await expectLanded(page);
    const link = page.locator(':target .anchor').first();
    for (const copy of [() => link.tap(), () => link.press('Enter')]) {
      await page.evaluate(() => navigator.clipboard.writeText(''));
      await copy();
      await expect(page.getByRole('alert')).toHaveText('Link copied');
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(site + address);
    }
  });
}

test('hidden anchors: a row of a scrolling table shows its highlighted first column', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 640 });
  await page.goto('druid/old-speech/');
  const id = await page.locator('tbody tr').last().getAttribute('id');
  const scrolled = await page.locator('.scroll').evaluate((frame) => (frame.scrollBy(999, 0), frame.scrollLeft));
  expect(scrolled).toBeGreaterThan(0);
  await page.goto(`druid/old-speech/#${id}`);
  await expectLanded(page);
  await expect(page.locator(':target th')).toHaveCSS('background-color', MARK);
  await expect(page.locator(':target th')).toBeInViewport({ ratio: 0.9 });
});

test('hidden anchors: a closed fold opens for its target, even where the browser leaves it shut', async ({ page }) => {
  await page.goto('druid/cults/');
  await page.locator('.spoiler > :last-child').evaluate((last) => (last.id = 'folded'));
  await page.evaluate(() => {
    location.hash = 'folded';
    document.querySelector('.spoiler').open = false;
  });
  await expect(page.locator('#folded')).toBeVisible();
  await expectLanded(page);
});

test('with no clipboard, an anchor’s link appears selected', async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto('shaman/fetch/');
  await page.getByRole('link', { name: 'What a fetch is' }).tap();
  const field = page.getByLabel('Text to copy');
  await expect(field).toBeFocused();
  expect(await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    site + TARGETS.heading,
  );
});
