import { BRYN, openSheet } from './characters';
import { control, expect, openCalculator, test } from './site';
import { needGestures, panForKeyboard } from './stand-ins';
import { button, calculatorPin, store } from './stored';

test.describe('with a clipboard and a share sheet that need a tap', () => {
  test.beforeEach(({ page }) => needGestures(page));
  const copied = (page) => page.evaluate(() => window.copied);

  test('a row’s first copy works, before its code has arrived', async ({ page, site }) => {
    await page.goto('shaman/spirit-rarity-list/');
    await page.locator('#rarity-list-hellion .anchor').tap();
    await expect(page.getByText('Link copied')).toBeVisible();
    expect(await copied(page)).toEqual([`${site}shaman/spirit-rarity-list/#rarity-list-hellion`]);
  });

  test('a calculator’s link and a rule’s answer copy', async ({ page, site }) => {
    await openCalculator(page, 'tools/dice/?dice=2d6');
    await button(page, 'Copy link').tap();
    expect(await copied(page)).toEqual([`${site}tools/dice/?dice=2d6`]);
    await page.goto('shaman/fetch/');
    await button(page, /^Share/).tap();
    await button(page, 'Plain text').tap();
    expect(await copied(page)).toEqual([expect.stringContaining('Your fetch')]);
  });

  test('the share sheet opens once for a double tap, and again after it is cancelled', async ({ page, site }) => {
    const link = { title: 'The fetch (Shaman)', url: `${site}shaman/fetch/` };
    await page.goto('shaman/fetch/');
    await button(page, /^Share/).tap();
    await button(page, 'Share link…').dblclick();
    expect(await page.evaluate(() => window.shared)).toEqual([link]);
    await page.evaluate(() => window.sheet.cancel());
    await button(page, 'Share link…').press('Enter');
    expect(await page.evaluate(() => window.shared)).toEqual([link, link]);
  });
});

test.describe('with a keyboard that pans the page', () => {
  test.beforeEach(({ page }) => panForKeyboard(page, 360));

  const outOfSight = (field) =>
    field.evaluate((focused) =>
      [focused, focused.form.querySelector('.readout dd')]
        .filter((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          const isInView = y > visualViewport.offsetTop && y < visualViewport.offsetTop + visualViewport.height;
          return !isInView || !element.contains(document.elementFromPoint(x, y));
        })
        .map((element) => element.name ?? 'the result'),
    );

  const PLACES = {
    'a calculator’s page': (page) => openCalculator(page, 'tools/throw/'),
    'a rule': (page) => openCalculator(page, 'shaman/spirit-difficulty/'),
    'a pin': async (page) => {
      await store(page, { pins: [calculatorPin('a', 'throw')] });
      await openCalculator(page, 'screen/');
    },
    'an action’s sheet': async (page) => {
      await openSheet(page, ...BRYN);
      await button(page, 'Cast').tap();
      await expect(control(page, 'roll')).toBeVisible();
    },
  };
  for (const [place, open] of Object.entries(PLACES)) {
    test(`in ${place} each field and the result stay in sight, and the result goes back`, async ({ page }) => {
      await open(page);
      await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      const fields = await page.locator('.calculator input[type=text]').all();
      let furthest = 0;
      for (const field of [...fields, ...fields.toReversed()]) {
        await field.focus();
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
        await expect.poll(() => outOfSight(field)).toEqual([]);
        furthest = Math.max(furthest, await page.evaluate(() => visualViewport.offsetTop));
      }
      expect(furthest).toBeGreaterThan(0);
      await fields[0].blur();
      await expect(page.locator('.readout')).toHaveCSS('top', '0px');
    });
  }

  test('nothing corrects what is typed in search or a calculator', async ({ page }) => {
    await page.goto('search/');
    await expect(page.getByRole('searchbox')).toHaveJSProperty('autocorrect', false);
    await openCalculator(page, 'tools/dice/');
    await expect(control(page, 'dice')).toHaveJSProperty('autocorrect', false);
  });
});
