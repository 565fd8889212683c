// The GM screen's layout on a phone, a laptop and paper, and what it says of each thing.
import { loadDice } from './characters';
import { control, expect, openCalculator, output, test } from './site';
import { button, calculatorPin, cardNames, FIXTURE, store, stored } from './stored';

const LAPTOP = { width: 1280, height: 800 };
const SIX = [
  calculatorPin('a', 'rarity', { spirit: 'ghost', skill: '50' }),
  { id: 'b', kind: 'table', ref: 'anima/debt' },
  calculatorPin('c', 'node'),
  { id: 'd', kind: 'table', ref: 'shaman/rarity-list' },
  { id: 'e', kind: 'rule', ref: 'shaman/spirit-difficulty' },
  calculatorPin('f', 'dice', { dice: '2d6' }),
];
const keptResults = (count) =>
  Array.from({ length: count }, (_, at) => ({ ...FIXTURE.kept[0], id: `k${at}`, note: `Bear ${at}`, done: at === 0 }));

test('on a phone pins fold to their result, any is two taps away, and its title opens its values', async ({ page }) => {
  await store(page, { pins: SIX, kept: keptResults(3) });
  await page.goto('screen/');
  await expect(page.locator('#pin-a .gist')).toHaveText('Difficulty: 12 · Chance: 38%');
  await expect(page.locator('.pin-body').filter({ visible: true })).toHaveCount(0);
  expect((await page.locator('#kept').boundingBox()).y).toBeLessThan(1000);
  await expect(cardNames(page)).toHaveText(['Bear 1', 'Bear 2', 'Bear 0']);

  await page.locator('#data').scrollIntoViewIfNeeded();
  await button(page, 'Go to…').tap();
  await page.getByRole('dialog').getByRole('link', { name: 'Spirit search' }).tap();
  await expect(control(page, 'skill')).toBeInViewport();
  await control(page, 'skill').fill('61');
  await page.reload();
  await expect(control(page, 'skill')).toHaveValue('61');
  await page.locator('#pin-a h2 a').tap();
  await expect(page).toHaveURL(/tools\/rarity\/\?spirit=ghost&skill=61$/);
  await expect(output(page, 'chance')).toHaveText('49%');
});

test('on a laptop six cards are in sight, and a roll scrolls its own pin and is logged by name', async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await store(page, { pins: SIX });
  await page.goto('screen/');
  for (const { id } of SIX) await expect(page.locator(`#pin-${id}`)).toBeInViewport({ ratio: 1 });

  await loadDice(page, 6, 6, 6);
  await button(page, /^Roll on the table/).click();
  await page.locator('.tray .buttons button').last().click();
  await expect(page.locator('#pin-b tr[aria-current] th')).toHaveText('18');
  await expect(page.locator('#pin-b tr[aria-current] th')).toBeInViewport({ ratio: 0.9 });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.keyboard.press('Escape');
  await button(page.locator('#pin-d'), '4d6').first().click();
  await expect.poll(async () => (await stored(page)).rolls[0].title).toBe('Spirits and their difficulty: 4d6');
});

test('print: folded pins print whole, with their dice, their rulings and every card', async ({ page }) => {
  await store(page, { pins: SIX, kept: keptResults(25) });
  await page.goto('screen/');
  await expect(cardNames(page)).toHaveCount(4);
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(cardNames(page).filter({ visible: true })).toHaveCount(25);
  await expect(page.locator('#pin-b').getByText(/^Roll by .*1d6.*2d6.*3d6/)).toBeVisible();
  await expect(page.locator('#pin-e .footnotes')).toBeVisible();
  await expect(page.locator('#pin-e .footnotes')).toContainText(/\[1\].*This site/);
  await expect(page.locator('.pin .ruled > a:last-child:not([data-footnote], [hidden])')).toHaveCount(0);
});

test('a Share sheet offers a character with the traits typed', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=3.2&level=3');
  await button(page, 'Pin or share…').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Make a character' }).tap();
  await expect(page).toHaveURL(/play\/\?new=druid$/);
  await expect(control(page, 'drl')).toHaveValue('3.2');
});
