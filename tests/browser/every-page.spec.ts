import { gzipSync } from 'node:zlib';
import { expectAccessible } from './accessibility';
import { expect, PAGES, test } from './site';

/** Kilobytes, gzipped, of a first visit. */
const BUDGETS = { text: { total: 14, script: 5 }, calculator: { total: 48, script: 32 } };
const isRuleOrTool = (address) => /^\.\/[^/]+\/(?!book\/)[^/]+\/$/.test(address);

async function settle(page, address) {
  await page.goto(address);
  await expect(page.locator('.still')).toHaveCount(0);
}

async function weigh(page, responses) {
  const inline = await page.$$eval('script:not([src])', (scripts) => scripts.map(({ text }) => text).join(''));
  const weight = { total: 0, script: gzipSync(inline).length / 1000 };
  for (const response of responses) {
    const kilobytes = gzipSync(await response.body()).length / 1000;
    weight.total += kilobytes;
    if (response.url().endsWith('.js')) weight.script += kilobytes;
  }
  return weight;
}

const layoutFaults = (page) =>
  page.evaluate(() => {
    const fields = [...document.querySelectorAll('input:not([type=checkbox], [type=radio]), select, textarea')];
    return {
      sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      smallFields: fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).length,
    };
  });

for (const address of PAGES) {
  test(`${address} is light, fits 320 px with no zoom on focus, and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await settle(page, address);
    expect(responses.filter((response) => !response.ok()).map((response) => response.url())).toEqual([]);
    if (isRuleOrTool(address)) {
      const budget = BUDGETS[(await page.locator('output').count()) > 0 ? 'calculator' : 'text'];
      const weight = await weigh(page, responses);
      expect(weight.total).toBeLessThanOrEqual(budget.total);
      expect(weight.script).toBeLessThanOrEqual(budget.script);
    }

    await page.locator('main details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    expect(await layoutFaults(page)).toEqual({ sideways: 0, smallFields: 0 });
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect((await layoutFaults(page)).sideways, 'at 200% text').toBe(0);
  });
}

test('without JavaScript a rule and its table read in full', async ({ browser, site }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site}anima/spiritual-debt/`);
  await expect(page.locator('#table-debt tbody tr')).toHaveCount(18);
  await page.getByRole('button', { name: 'Contents' }).click();
  await expect(page.getByRole('navigation', { name: 'Contents' })).toBeVisible();
  await page.context().close();
});

test('an unknown address offers search', async ({ page }) => {
  expect((await page.goto('shaman/no-such-rule/')).status()).toBe(404);
  await expect(page.getByRole('searchbox')).toBeVisible();
});
