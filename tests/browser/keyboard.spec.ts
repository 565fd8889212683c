import { expectAccessible } from './accessibility';
import { control, expect, openCalculator, output, test } from './site';
import { button, FIXTURE, FIXTURE_FILE, pinTitles, store, stored, storedCards, textbox } from './stored';

test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false });

const MOST_TABS = 250;

/** Reaches a control by Tab alone, and presses a key there. */
async function reach(target, key = 'Enter') {
  await expect(target).toBeVisible();
  const { keyboard } = target.page();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await keyboard.press(key);
}

test('by keyboard alone, a rule is found, worked out, pinned, kept and shared', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./');
  await page.keyboard.press('/');
  await page.keyboard.type('spiritual debt');
  await reach(page.getByRole('list', { name: 'Results' }).getByRole('link', { name: 'Spiritual debt' }).first());
  await expect(output(page, 'total')).toBeAttached();

  await reach(page.getByRole('link', { name: /Work it out/ }));
  await reach(page.getByRole('radio', { name: 'Minor' }), 'ArrowRight');
  await reach(control(page, 'faces'), '4');
  await page.keyboard.type(' 5');
  await expect(output(page, 'total')).toHaveText('9');

  const opener = button(page, 'Pin or share…');
  await reach(opener);
  const sheet = page.getByRole('dialog');
  await reach(button(sheet, 'Plain text'));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('tier=greater');
  await reach(sheet.getByRole('group', { name: /^Pin/ }).getByRole('button'), 'Space');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(textbox(sheet, 'Name')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('x\n');
  await expect.poll(() => storedCards(page)).toMatchObject([{ name: 'x' }]);
  expect(await stored(page)).toMatchObject({ pins: [{ ref: 'debt' }] });
});

test('by keyboard alone, a screen is arranged, undone, added to, imported and exported', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  await reach(button(page, 'Expand Spirit search'));
  await reach(button(page, 'Move Spirit search later'));
  await expect(pinTitles(page).nth(1)).toHaveText('Spirit search');
  await reach(button(page, 'Remove Spirit search'));
  await expect(pinTitles(page)).toHaveCount(2);
  await reach(button(page, 'Undo'));
  await expect(pinTitles(page)).toHaveCount(3);

  await reach(button(page, 'Add…'));
  await expect(button(page, 'Pin')).toBeVisible();
  await expectAccessible(page);
  await reach(button(page, 'Pin'));
  await expect(pinTitles(page).last()).toHaveText('Dice');

  const [download] = await Promise.all([page.waitForEvent('download'), reach(button(page, 'Export'))]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), reach(button(page, /^Import/), 'Space')]);
  await chooser.setFiles(FIXTURE_FILE);
  await expect(button(page, 'Add to mine')).toBeVisible();
  await expectAccessible(page);
  await reach(button(page, 'Add to mine'));
  await expect(page.getByRole('alert')).toContainText('Nothing changed');
});

test('by keyboard alone, a number is stepped, a ruling flipped, and a sheet closed', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=hellion&skill=69');
  await reach(control(page, 'skill'), 'ArrowUp');
  await expect(control(page, 'skill')).toHaveValue('70');
  await reach(button(page, /^Flip to/));
  await expect(output(page, 'difficulty')).toHaveText('42');
  await reach(button(page, 'Pin or share…'));
  await reach(button(page, 'Plain text'));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Pin or share…')).toBeFocused();
});

test('nothing moves by itself, so reduced motion has nothing to reduce', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openCalculator(page, 'anima/spiritual-debt/');
  await reach(button(page.locator('form.calculator'), /^Roll/));
  await reach(button(page, 'Pin or share…'));
  await expect(page.getByRole('dialog')).toBeVisible();
  const moving = await page.$$eval(
    '*',
    (elements) =>
      elements
        .map((element) => getComputedStyle(element))
        .filter(
          (style) =>
            style.animationName !== 'none' ||
            parseFloat(style.transitionDuration) > 0 ||
            style.scrollBehavior !== 'auto',
        ).length,
  );
  expect(moving).toBe(0);
});
