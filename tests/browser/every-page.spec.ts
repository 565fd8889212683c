import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expectAccessible } from './accessibility';
import { expect, FOLDER, isPrefetched, isRule, PAGES, test } from './site';

/** Kilobytes, gzipped, of a first visit. */
const BUDGETS = { text: { total: 14, script: 5 }, calculator: { total: 60, script: 44 } };
const FOR_A_PICTURE = 4;
const isRuleOrTool = (address) => isRule(address) || /^\.\/tools\/./.test(address);
const isBook = (address) => address.endsWith('/book/');

/**
 * The pages that are the first of their system to use some element or class, and so may show a new pair of colours.
 * Books are slow to check and repeat the rules, so one stands for them all.
 */
function pagesWithNewStyles() {
  const seen = new Set();
  return [...PAGES.filter((address) => !isBook(address)), './anima/book/'].filter((address) => {
    const html = readFileSync(path.join(FOLDER, address, 'index.html'), 'utf8');
    const system = /<html[^>]* data-system="(\w+)"/.exec(html)?.[1];
    const before = seen.size;
    for (const [style] of html.matchAll(/<\w+| class="[^"]*"/g)) seen.add(`${system} ${style}`);
    return seen.size > before;
  });
}

const NEW_STYLES = pagesWithNewStyles();

const coloursToCheck = (address) => (NEW_STYLES.includes(address) ? ['light', 'dark'] : []);

async function settle(page, address) {
  await page.goto(address);
  await expect(page.locator('.still')).toHaveCount(0);
}

async function weigh(page, responses) {
  const inline = await page.$$eval('script:not([src])', (scripts) => scripts.map(({ text }) => text).join(''));
  const weight = { total: 0, script: gzipSync(inline).length / 1000 };
  for (const response of responses.filter((each) => !isPrefetched(each))) {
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
      const hasPicture = (await page.locator('main figure svg.art').count()) > 0;
      expect(weight.total).toBeLessThanOrEqual(budget.total + (hasPicture ? FOR_A_PICTURE : 0));
      expect(weight.script).toBeLessThanOrEqual(budget.script);
    }

    await page.locator('main details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    expect(await layoutFaults(page)).toEqual({ sideways: 0, smallFields: 0 });
    await expectAccessible(page, { colours: coloursToCheck(address) });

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

test('an unknown address offers search @root', async ({ page }) => {
  expect((await page.goto('shaman/no-such-rule/')).status()).toBe(404);
  await expect(page.getByRole('searchbox')).toBeVisible();
});
