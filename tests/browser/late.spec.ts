// Each kind of file that is fetched on first use, failed in turn.
import { expectAccessible } from './accessibility';
import { control, expect, output, test } from './site';
import { button, calculatorPin, pinTitles, store } from './stored';

const notice = (page) => page.locator('.toast:visible');

/** Fails every request for these files until the function that it returns is called. */
async function fail(page, files) {
  await page.route(files, (route) => route.abort());
  return () => page.unroute(files);
}

/** Some browsers remember a failed script until a reload, which the second notice offers. */
async function tryAgain(page) {
  await button(notice(page), 'Try again').tap();
  await button(notice(page), 'Reload')
    .tap({ timeout: 1000 })
    .catch(() => {});
}

test('a shared link whose calculator fails says so, never shows the example, and recovers', async ({ page }) => {
  const mend = await fail(page, /_astro\/throw\..*\.js/);
  await page.goto('tools/throw/?drl=3.2&level=3&roll=12');
  await expect(notice(page)).toContainText('Could not load the calculator');
  await expect(page.getByText('has not loaded')).toBeVisible();
  await expect(page.locator('.still')).toBeHidden();
  await expectAccessible(page);
  await mend();
  await tryAgain(page);
  await expect(output(page, 'throw')).toHaveText('15');
  await expect(control(page, 'drl')).toHaveValue('3.2');
});

test('a page whose own script fails still reads, says so, and recovers', async ({ page }) => {
  const mend = await fail(page, /_astro\/.*\.js/);
  await page.goto('tools/throw/?drl=3.2&level=3&roll=12');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spell Throw');
  await expect(notice(page)).toContainText('Part of this page could not load');
  await mend();
  await notice(page).getByRole('link', { name: 'Try again' }).tap();
  await expect(output(page, 'throw')).toHaveText('15');
});

test('an island whose shared code fails says so, never shows the example, and recovers', async ({ page }) => {
  const mend = await fail(page, /_astro\/calculator\..*\.js/);
  await page.goto('druid/throw/?drl=3.2&level=3&roll=12');
  await expect(notice(page)).toContainText('Part of this page could not load');
  await expect(page.getByText('has not loaded')).toBeVisible();
  await expect(page.locator('.still')).toBeHidden();
  await expect(page.locator('.colophon')).toBeVisible();
  await mend();
  await notice(page).getByRole('link', { name: 'Try again' }).tap();
  await expect(output(page, 'throw')).toHaveText('15');
});

test('a roll counts though its dice cannot be drawn, and is still there after the retry', async ({ page }) => {
  const mend = await fail(page, /_astro\/controls\..*\.js/);
  await page.goto('tools/throw/?drl=4&level=3');
  await button(page, 'Roll 3d6').tap();
  await expect(notice(page)).toContainText('Could not load part of the calculator');
  const rolled = await control(page, 'roll').inputValue();
  // 2 × DrL 4, less Spell Level 3.
  await expect(output(page, 'throw')).toHaveText(String(Number(rolled) + 5));
  await mend();
  await tryAgain(page);
  await button(page, 'Tap in your own 3d6').tap();
  await expect(page.getByRole('group', { name: 'Faces of a d6' })).toBeVisible();
  await expect(control(page, 'roll')).toHaveValue(rolled);
});

test('dice that are drawn late move nothing', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(/_astro\/controls\..*\.js/, (route) => released.then(() => route.continue()));
  await page.goto('tools/throw/?drl=4&level=3');
  await button(page, 'Roll 3d6').tap();
  await expect(output(page, 'throw')).toBeVisible();
  const before = await page.locator('.roll.total').boundingBox();
  release();
  await expect(page.getByRole('img', { name: /on a d6/ })).toBeVisible();
  expect(await page.locator('.roll.total').boundingBox()).toEqual(before);
});

for (const tool of ['pool', 'ability-cost']) {
  test(`${tool} asks for its late controls with the page, and appears with them`, async ({ page }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route(/_astro\/controls\..*\.js/, (route) => released.then(() => route.continue()));
    await page.goto(`tools/${tool}/`, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('link[rel=modulepreload][href*="/controls."]')).toHaveCount(1);
    await expect(page.locator('astro-island:not([ssr]) .still')).toBeVisible();
    release();
    await expect(page.locator('output').first()).toBeAttached();
    await expect(page.locator('.calculator .field:not(:has(input, select))')).toHaveCount(0);
  });
}

test('the screen does not look empty when the code that reads saved data fails', async ({ page }) => {
  await store(page, { pins: [calculatorPin('a', 'throw', { drl: '4', level: '3' })] });
  const mend = await fail(page, /_astro\/store\..*\.js/);
  await page.goto('screen/');
  await expect(notice(page)).toContainText('Could not load');
  await expect(page.getByText('has not loaded')).toBeVisible();
  await mend();
  await tryAgain(page);
  await expect(pinTitles(page)).toHaveText(['Spell Throw']);
});

const FEATURES = {
  'a term': ['.term', '.bubble'],
  Share: ['.share', 'dialog.dialog'],
  dice: ['.dice', '.tray-total'],
  Contents: ['[data-feature=contents]', 'dialog #contents'],
};

for (const [name, [opener, opened]] of Object.entries(FEATURES)) {
  for (const kind of ['js', 'css']) {
    test(`a tap on ${name} says when a .${kind} file fails, and works on a retry`, async ({ page }) => {
      await page.goto('anima/spiritual-debt/');
      await expect(page.locator('output').first()).toBeAttached();
      const mend = await fail(page, new RegExp(`_astro/.*\\.${kind}`));
      await page.locator(`${opener}:visible`).first().tap();
      await expect(notice(page)).toContainText('Could not load');
      await mend();
      await tryAgain(page);
      await expect(async () => {
        if (!(await page.locator(opened).isVisible())) await page.locator(`${opener}:visible`).first().tap();
        await expect(page.locator(opened)).toBeVisible({ timeout: 1000 });
      }).toPass({ timeout: 15_000 });
    });
  }
}

test('a slow file shows that it is coming', async ({ page }) => {
  await page.goto('anima/demons/');
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(/_astro\/.*\.js/, (route) => released.then(() => route.continue()));
  await page.locator('.share').tap();
  await expect(page.locator('html')).toHaveClass(/loading/);
  release();
  await expect(page.locator('dialog.dialog')).toBeVisible();
  await expect(page.locator('html')).not.toHaveClass(/loading/);
});
