import { control, expect, openCalculator, output, test } from './site';

test('hydration: a link opened cold shows its own inputs, selects and checkboxes included @root', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=ghoul&affinity=1&skill=50&rarity-from=list');
  await expect(control(page, 'spirit')).toHaveValue('ghoul');
  await expect(control(page, 'affinity')).toBeChecked();
  await expect(control(page, 'rarity-from').and(page.locator(':checked'))).toHaveValue('list');
  await expect(control(page, 'mp')).toHaveValue('');
  await expect(output(page, 'difficulty')).toHaveText('23');
});

test('hydration: with scripts delayed, a link never shows the example’s result', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('tools/dice/?dice=1d4', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('.readout')).toContainText('16.5');
  await expect(page.locator('.readout')).toBeHidden();
  release();
  await expect(output(page, 'mean')).toHaveText('2.5');
  await expect(output(page, 'mean')).toBeVisible();
});

test('Back restores a calculator’s inputs, and edits add no history @root', async ({ page }) => {
  await page.goto('tools/');
  await openCalculator(page, 'shaman/finding-spirits/');
  await control(page, 'skill').fill('8');
  await control(page, 'skill').fill('80');
  await expect(page).toHaveURL(/skill=80/);
  await page.locator('.working a').first().click();
  await page.waitForURL(/spirit-(difficulty|rarity-list)/);
  await page.goBack();
  await expect(control(page, 'skill')).toHaveValue('80');
  await page.goBack();
  await expect(page).toHaveURL(/tools\/$/);
});

test('a half-typed value blanks the result at once, and is refused only after a pause', async ({ page }) => {
  await page.clock.install();
  await openCalculator(page, 'tools/dice/');
  await page.clock.pauseAt(Date.now() + 60_000);
  await control(page, 'dice').fill('3d');
  await expect(output(page, 'mean')).toHaveText('');
  await expect(control(page, 'dice')).not.toHaveAttribute('aria-invalid');
  await page.clock.runFor(2000);
  await expect(control(page, 'dice')).toHaveAttribute('aria-invalid', 'true');
});

test('a bad choice in a link stays in its field, as text', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=<b>imp</b>');
  await expect(control(page, 'spirit')).toHaveValue('<b>imp</b>');
  await expect(control(page, 'spirit')).toHaveAttribute('aria-invalid', 'true');
  await expect(output(page, 'difficulty')).toHaveText('');
});

test('no minus key: buttons alone reach a negative roll, and dice and fractions get a full keyboard', async ({
  page,
}) => {
  await openCalculator(page, 'tools/throw/?drl=5&level=2');
  await page
    .locator('.roll')
    .getByRole('button', { name: /^Decrease/ })
    .dblclick();
  await expect(control(page, 'roll')).toHaveValue('-2');
  await expect(output(page, 'throw')).toHaveText('6');
  await expect(control(page, 'seconds')).toHaveAttribute('inputmode', 'text');
  await openCalculator(page, 'tools/dice/');
  await expect(control(page, 'dice')).toHaveAttribute('inputmode', 'text');
  await expect(control(page, 'target')).toHaveAttribute('inputmode', 'text');
  await openCalculator(page, 'tools/instress/');
  await expect(control(page, 'chmod')).toHaveAttribute('inputmode', 'text');
});

test('decimal comma: a Druid Level of 6,25 gives +12, less 1 for the spell’s level', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?level=1');
  await control(page, 'drl').fill('6,25');
  await expect(output(page, 'plus')).toHaveText(/^\+?11$/);
});

test('the usual throw fits one phone screen', async ({ page }) => {
  await openCalculator(page, 'tools/throw/');
  await expect(output(page, 'cost')).toBeInViewport();
  await expect(output(page, 'lowest-roll')).toBeInViewport();
  const bar = await page.locator('.bar').boundingBox();
  for (const name of ['drl', 'level', 'fluency', 'medium', 'roll']) {
    const { y, height } = await control(page, name).boundingBox();
    expect(y + height, name).toBeLessThan(bar.y);
  }
});

test('overlearning opens inside the throw and keeps its other inputs', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=5&level=2&roll=10');
  await page
    .locator('details', { has: control(page, 'capacity') })
    .locator('summary')
    .click();
  await control(page, 'spells').fill('9');
  await control(page, 'commands').fill('1');
  await control(page, 'capacity').fill('8');
  await expect(control(page, 'overlearnt')).toHaveValue('3');
  await expect(output(page, 'throw')).toHaveText('16');
});

test('a special search leads to its node', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=ghost&skill=62&roll=10');
  await page.locator('.lead', { hasText: /node/i }).click();
  await expect(page).toHaveURL(/tools\/node\//);
});

test('a Hellion shows both figures, with the reason one tap away', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=hellion');
  await expect(output(page, 'difficulty')).toHaveText('60');
  await expect(page.locator('.divergence')).toContainText('42');
  await expect(page.locator('.readout')).not.toContainText('42');
  await page.locator('.divergence').getByRole('link', { name: 'Why?' }).click();
  await expect(page.locator(':target')).toContainText('The source');
});

test('a screen reader hears one result, not every output', async ({ page }) => {
  await openCalculator(page, 'tools/dice/?dice=2d6&faces=3,4');
  await expect(page.locator('output:not([aria-live=off])')).toHaveCount(0);
  await expect(page.locator('form.calculator > [role=status]')).toContainText('Total: 7');
});

test('a keystroke that makes a result a main one never shows it twice', async ({ page }) => {
  await page.goto('tools/throw/?drl=4&level=3');
  await expect(output(page, 'odds')).toBeVisible();
  await page.evaluate(() => {
    const count = () => (window.most = Math.max(window.most ?? 0, document.querySelectorAll('[name=throw]').length));
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
  });
  await control(page, 'roll').fill('12');
  await expect(page.locator('.readout output[name=throw]')).toHaveText('17');
  expect(await page.evaluate(() => window.most)).toBe(1);
});
