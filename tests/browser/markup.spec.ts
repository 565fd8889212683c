import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { expect, FOLDER, openCalculator, test } from './site';
import { button, FIXTURE } from './stored';

const MARKUP = '"></textarea><i class=leaked>x</i>';
const { entries: CALCULATORS } = JSON.parse(readFileSync(`${FOLDER}/data/v1/calculators.json`, 'utf8'));

for (const { id, parameters } of CALCULATORS) {
  test(`markup in every parameter of ${id} stays text, and its refusals pass axe`, async ({ page }) => {
    await openCalculator(page, `tools/${id}/?${new URLSearchParams(parameters.map(({ name }) => [name, MARKUP]))}`);
    await expect(page.locator('.readout .status')).toHaveText(/^Check /);
    await expect(page.locator('form.calculator input[type=text]').first()).toHaveValue(MARKUP);
    // Refusals have the same colours in every calculator, and the Throw has the most kinds of input.
    await expectAccessible(page, id === 'throw' ? {} : { colours: [] });
    await button(page, 'Pin or share…').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.locator('.leaked')).toHaveCount(0);
  });
}

test('markup in a search or a layout’s link stays text', async ({ page }) => {
  await page.goto(`search/?${new URLSearchParams({ q: MARKUP, system: MARKUP })}`);
  await expect(page.getByRole('searchbox')).toHaveValue(MARKUP);
  await expect(page.getByRole('status')).toContainText('class');
  await expect(page.locator('.leaked')).toHaveCount(0);

  await page.goto(`screen/?${new URLSearchParams({ pins: 'calculator:dice,rule:<i/class=leaked>x</i>' })}`);
  await expect(page.locator('main')).toContainText('<i/class=leaked>');
  await expect(page.locator('.leaked')).toHaveCount(0);
});

test('markup in every text of an imported file stays text', async ({ page }) => {
  const TEXTS = ['name', 'title', 'note', 'deadline', 'result', 'skill', 'spirit', 'faces'];
  const file = JSON.stringify(FIXTURE, (field, value) => {
    if (field === 'lines') return [MARKUP, MARKUP];
    return TEXTS.includes(field) ? MARKUP : value;
  });
  await page.goto('screen/');
  await page.locator('[type=file]').setInputFiles({ name: `${MARKUP}.json`, mimeType: '', buffer: Buffer.from(file) });
  await button(page, 'Add to mine').click();
  for (const part of ['.recall', '.cards', '.roll-log']) await expect(page.locator(part)).toContainText(MARKUP);
  await expect(page.locator('.leaked')).toHaveCount(0);
});
