// Weight, axe and the fit at 320 px are checked for every page, in every-page.spec.ts.
import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { control, expect, FOLDER, openCalculator, test } from './site';
import { openScreen } from './stored';

/** Every drawing in a calculator's picture has found its symbol. */
const expectDrawn = async (picture) =>
  expect(await picture.locator('use').evaluateAll((all) => all.map((use) => use.getBBox().width > 0))).not.toContain(
    false,
  );

test('the pipeline follows typing, and fits 320 px with long figures', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openCalculator(page, 'druid/throw/');
  const picture = page.locator('.calculator .picture');
  await control(page, 'drl').fill('6');
  await control(page, 'roll').fill('10');
  await expect(picture.locator('b')).toHaveText(['10', '+9', '×1', '0', '19']);
  await expectDrawn(picture);
  await control(page, 'drl').fill('six-ish');
  await expect(picture).toHaveCount(0);

  await openCalculator(page, 'tools/throw/?drl=4&level=3&roll=9&actions=997/999&parameters=10000');
  await expect(picture).toContainText('−10,000');
  expect(await picture.evaluate((figure) => figure.scrollWidth - figure.clientWidth)).toBe(0);
});

test('a node’s Runes are drawn, and the GM’s names stay text', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openCalculator(page, 'tools/node/?rolls=6,9,4');
  const picture = page.locator('.calculator .picture');
  await control(page, 'names').fill('<i>Dragonewt</i>');
  await expect(picture.getByRole('link')).toHaveText(['<i>Dragonewt</i>', 'Plant']);
  await expectDrawn(picture);
  await expectAccessible(page);
});

test('pinned pictures keep their ink, in the chosen theme and on paper', async ({ page }) => {
  await openScreen(page, 'screen/?pins=rule:anima/other-realms,table:shaman/node-forms,calculator:throw');
  const realm = page.locator('.picture .threes .art').first();
  await expect(realm).toHaveCSS('stroke', 'rgb(14, 98, 101)');
  await expect(page.locator('.pictured .art')).toHaveCount(5);
  for (const [name, text] of Object.entries({ drl: '4', level: '3', roll: '9' })) await control(page, name).fill(text);
  await expect(page.locator('.calculator .picture use')).toHaveCount(5);
  await expectDrawn(page.locator('.calculator .picture'));
  await expect(page.getByRole('link', { name: 'The Dusk' }).first()).toHaveAttribute(
    'href',
    /other-realms\/#the-dusk$/,
  );

  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
  await expect(realm).toHaveCSS('stroke', 'rgb(118, 207, 203)');
  await page.emulateMedia({ media: 'print' });
  await expect(realm).toHaveCSS('stroke', 'rgb(14, 98, 101)');
});

test('the pictures’ styles come once with a page that has a drawing, and with no other', () => {
  const copies = (address) => readFileSync(`${FOLDER}/${address}index.html`, 'utf8').split('.pen-dotted{').length - 1;
  expect(['./', 'druid/', 'druid/book/', 'shaman/nodes/', 'tools/throw/'].map(copies)).toEqual([1, 1, 1, 1, 1]);
  expect(['shaman/taboos/', 'tools/rarity/', 'glossary/', 'play/'].map(copies)).toEqual([0, 0, 0, 0]);
});
