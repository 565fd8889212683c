import { expect, openCalculator, test } from './site';
import { button, FIXTURE, openScreen, pinTitles, store, stored, storedCards, textbox } from './stored';

/** Longer than a double tap lasts, and than a save that it began would take. */
const SETTLED_MS = 700;

/** Two taps on one place, as a finger makes them: the second lands on whatever is there by then. */
async function doubleTap(control, gap) {
  const page = control.page();
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  // Sent without waiting for each other, so that a busy machine cannot stretch the gap.
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = () =>
    Promise.all([touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]), touch('touchEnd', [])]);
  await Promise.all([tap(), page.waitForTimeout(gap).then(tap)]);
  await page.waitForTimeout(SETTLED_MS);
}

for (const gap of [10, 150]) {
  test.describe(`two taps ${gap} ms apart`, () => {
    test('keep one result', async ({ page }) => {
      await openCalculator(page, 'tools/dice/?dice=2d6&faces=3,4');
      await button(page, 'Keep…').click();
      await textbox(page, 'Name').fill('Seven');
      await doubleTap(button(page, 'Keep'), gap);
      await expect.poll(() => storedCards(page)).toHaveLength(1);
      await expect(page.getByRole('alert')).toHaveText('Kept Seven as a card.');
    });

    test('pin once from a Share sheet', async ({ page }) => {
      await page.goto('shaman/fetch/');
      await button(page, /^Share/).tap();
      await doubleTap(button(page, 'This rule'), gap);
      await expect.poll(async () => (await stored(page))?.pins).toHaveLength(1);
    });

    test('pin once from Add', async ({ page }) => {
      await page.goto('screen/');
      await button(page, 'Add…').tap();
      await page.getByLabel('A calculator, table or rule').selectOption('calculator:rarity');
      await doubleTap(button(page, 'Pin'), gap);
      await expect.poll(async () => (await stored(page))?.pins).toHaveLength(1);
    });

    test('open one Share sheet, and leave it open', async ({ page }) => {
      await openCalculator(page, 'tools/dice/?dice=2d6');
      await doubleTap(button(page, 'Pin or share…'), gap);
      await expect(page.locator('.dialog[open]')).toHaveCount(1);
    });

    test('remove one pin', async ({ page }) => {
      await store(page, FIXTURE);
      await openScreen(page);
      await expect(pinTitles(page)).toHaveCount(3);
      await doubleTap(button(page, 'Remove Spirit search'), gap);
      await expect(pinTitles(page)).toHaveText(['Spirits and their difficulty', 'Unpaid debts']);
    });
  });
}

test('a tap on a sheet’s shade closes it, and does not follow the link beneath', async ({ page }) => {
  await page.goto('shaman/fetch/');
  const address = page.url();
  const { x, y, width, height } = await page.locator('.trail a').first().boundingBox();
  await button(page, /^Share/).tap();
  await button(page, 'Close').tap({ trial: true });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.waitForTimeout(SETTLED_MS);
  expect(page.url()).toBe(address);
});

test('a selection that is dragged out to the shade leaves the sheet open', async ({ page }) => {
  await openCalculator(page, 'tools/dice/?dice=2d6&faces=3,4');
  await button(page, 'Keep…').click();
  await page.getByRole('textbox', { name: 'Note' }).hover();
  await page.mouse.down();
  await page.mouse.move(180, 5);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
});
