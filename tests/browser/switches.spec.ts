import { SWITCHES } from '../../src/lib/systems';
import { control, expect, openCalculator, output, test } from './site';
import { button, calculatorPin, FIXTURE, openScreen, store, stored } from './stored';

// A Hellion is 60 by the formula and 42 in the list.
const LIST = { switches: { 'rarity-from': 'list' } };

test('every switch flips on the rulings page, and is remembered there and on its rule', async ({ page }) => {
  await page.goto('rulings/');
  for (const [name, { options }] of Object.entries(SWITCHES)) {
    await page.locator(`[data-switch="${name}"]`).last().click();
    await expect(page.locator(`[data-switch="${name}"][aria-pressed=true]`)).toHaveText(Object.values(options)[1]);
  }
  for (const [name, { rule, options }] of Object.entries(SWITCHES)) {
    await page.goto(`${rule}/`);
    await expect(page.locator(`[data-switch="${name}"][aria-pressed=true]`)).toHaveText(Object.values(options)[1]);
  }
});

test('a flip in a calculator only looks, until it is made the table’s ruling', async ({ page, context }) => {
  const other = await context.newPage();
  await openCalculator(other, 'tools/rarity/');
  await control(other, 'spirit').selectOption('hellion');
  await openCalculator(page, 'tools/rarity/?spirit=hellion');
  await button(page, /^Flip to/).click();
  await expect(output(page, 'difficulty')).toHaveText('42');
  await page.reload();
  await expect(output(page, 'difficulty')).toHaveText('42');
  expect((await stored(page)).switches).toEqual({});
  await expect(output(other, 'difficulty')).toHaveText('60');

  await button(page, 'Make this our ruling').click();
  await expect(output(other, 'difficulty')).toHaveText('42');
  await expect(other).toHaveURL(/rarity-from=list/);
  await openCalculator(page, 'tools/rarity/');
  await expect(output(page, 'difficulty')).toHaveText('42');
  await expect(page.locator('.status')).toContainText('Flipped ruling');
});

test('an edited calculator follows a card on its page, and one flipped while the reader was away', async ({ page }) => {
  await openCalculator(page, 'binding/ancestor-spirits/');
  await button(page, 'Increase Intensity').click();
  await expect(output(page, 'picks')).toHaveText('6');
  await page.locator('[data-switch="ancestor-picks"][value=two]').click();
  await expect(output(page, 'picks')).toHaveText('2');
  await expect.poll(async () => (await stored(page))?.switches).toEqual({ 'ancestor-picks': 'two' });
  await page.reload();
  await expect(output(page, 'picks')).toHaveText('2');

  await page.goto('rulings/');
  await page.locator('[data-switch="ancestor-picks"][value=per-intensity]').click();
  await expect.poll(async () => (await stored(page)).switches).toEqual({ 'ancestor-picks': 'per-intensity' });
  await page.goBack();
  await expect(output(page, 'picks')).toHaveText('6');
});

test('a link from outside keeps its sender’s ruling when another tab flips', async ({ page, context }) => {
  await openCalculator(page, 'tools/rarity/?spirit=hellion');
  const other = await context.newPage();
  await other.goto('rulings/');
  await other.locator('[data-switch="rarity-from"][value=list]').click();
  await expect(page.locator('.status')).toContainText('saved ruling');
  await page.reload();
  await expect(output(page, 'difficulty')).toHaveText('60');
});

test('a link ignores the saved choice and saves nothing, but offers it in one tap', async ({ page }) => {
  await store(page, LIST);
  await openCalculator(page, 'tools/rarity/?spirit=hellion');
  await expect(output(page, 'difficulty')).toHaveText('60');
  await expect(page.locator('.status')).toContainText('saved ruling');
  expect((await stored(page)).switches).toEqual(LIST.switches);
  await button(page, /^Use mine/).click();
  await expect(output(page, 'difficulty')).toHaveText('42');
  await expect(page).toHaveURL(/rarity-from=list/);
});

test('a link with a flipped switch does not become the reader’s choice', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=hellion&rarity-from=list');
  await control(page, 'skill').fill('50');
  await expect(output(page, 'chance')).toHaveText('8%');
  expect((await stored(page)).switches).toEqual({});
});

test('a pin shows what was pinned, until its switch is flipped', async ({ page }) => {
  await store(page, { ...LIST, pins: [calculatorPin('a', 'rarity', { spirit: 'hellion' })] });
  await openCalculator(page, 'tools/rarity/?spirit=hellion');
  await button(page, 'Pin or share…').click();
  await button(page, /This calculator/).click();
  await expect.poll(async () => (await stored(page)).pins).toHaveLength(2);
  await openScreen(page);
  await expect(output(page, 'difficulty')).toHaveText(['42', '60']);
  await button(page, /^Use mine/).click();
  await expect(output(page, 'difficulty')).toHaveText(['42', '42']);
  await button(page, /^Flip to/)
    .first()
    .click();
  await expect(output(page, 'difficulty')).toHaveText(['60', '42']);
  await button(page, 'Make this our ruling').click();
  await expect(output(page, 'difficulty')).toHaveText(['60', '60']);
});

for (const address of ['tools/rarity/', 'screen/']) {
  test(`what is saved shifts nothing on ${address}`, async ({ page }) => {
    await store(page, FIXTURE);
    await openCalculator(page, address);
    await expect(page.locator('.recall')).toContainText('Grey Åsa');
    const shifts = await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  });
}
