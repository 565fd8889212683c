import { expect, openCalculator, test, TOOLS } from './site';

/** Every other calculator has dice. */
const DICELESS = [
  'ability',
  'ability-cost',
  'counterspell',
  'hide-soul',
  'instress',
  'media',
  'overlearn',
  'second-sight',
  'summon-spirit',
];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const state = (page) =>
  page.locator('form.calculator').evaluate((form) => ({
    inputs: [...new FormData(form)].map(([name, value]) => `${name}=${value}`),
    results: [...form.querySelectorAll('output')].map((output) => `${output.name}=${output.textContent}`),
  }));

for (const tool of TOOLS) {
  test(`${tool} is typed into, rolled and reopened from its link${tool === 'rarity' ? ' @root' : ''}`, async ({
    page,
    site,
  }) => {
    await openCalculator(page, `tools/${tool}/`);
    const field = page.locator('form.calculator input[type=text]').first();
    const example = await field.inputValue();

    await field.fill('?'.repeat(301));
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await expect(field).toHaveAccessibleDescription(/Use |Type /);
    await expect(field).toHaveValue('?'.repeat(301));
    await field.fill(example);
    await expect(field).not.toHaveAttribute('aria-invalid');

    await field.fill('1');
    await page.getByRole('button', { name: 'Clear', exact: true }).click();
    await expect(field).toHaveValue('');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(field).toHaveValue('1');
    await field.fill(example);
    await page.getByRole('heading', { level: 1 }).click();

    const before = await state(page);
    const roll = page.locator('form.calculator').getByRole('button', { name: /^Roll/, disabled: false }).first();
    await expect(roll).toHaveCount(DICELESS.includes(tool) ? 0 : 1);
    if (!DICELESS.includes(tool)) {
      await roll.click();
      await expect.poll(() => state(page)).not.toEqual(before);
      await page.getByRole('button', { name: 'Undo' }).click();
      await expect.poll(() => state(page)).toEqual(before);
      await roll.click();
    }
    await expect(page.locator('[aria-invalid]')).toHaveCount(0);

    const rolled = await state(page);
    await page.getByRole('button', { name: 'Copy link' }).click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(page).toHaveURL(link);
    expect(link).toContain(`${site}tools/${tool}/?`);
    await page.goto('about:blank');
    await openCalculator(page, link);
    expect((await state(page)).results).toEqual(rolled.results);
  });

  test(`${tool} keeps the focused field and the main result in sight with the keyboard open`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 400 });
    await openCalculator(page, `tools/${tool}/`);
    await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const { count, covered } = await page.locator('form.calculator input[type=text]').evaluateAll(async (fields) => {
      const isCovered = (element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      };
      const names = [];
      for (const field of [...fields, ...fields.toReversed()]) {
        field.focus();
        await new Promise(requestAnimationFrame);
        if ([field, document.querySelector('.readout dd')].some(isCovered)) names.push(field.name);
      }
      return { count: fields.length, covered: names };
    });
    expect(count).toBeGreaterThan(0);
    expect(covered).toEqual([]);
  });
}
