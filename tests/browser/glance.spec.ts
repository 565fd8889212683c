// What a reader takes in at a glance: the short answer's facts, folded rulings, and what quotes and search make of them.
import { readFileSync } from 'node:fs';
import { overlay, results, search, tapSearch, field, firstLink } from './searching';
import { expect, FOLDER, test } from './site';
import { button, store } from './stored';

const exported = (name) => JSON.parse(readFileSync(`${FOLDER}/data/v1/${name}.json`, 'utf8')).entries;
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function quote(page, from, to = from) {
  await page.evaluate(
    ([first, last]) => {
      const [start, end] = [first, last].map((selector) => document.querySelector(selector));
      getSelection().setBaseAndExtent(start, 0, end, end.childNodes.length);
    },
    [from, to],
  );
  await button(page, 'Copy quote').click();
  return copied(page);
}

test('the median short answer has at most 28 words', () => {
  const words = exported('rules').map(({ summary }) => summary.split(' ').length);
  expect(words.toSorted((a, b) => a - b)[words.length >> 1]).toBeLessThanOrEqual(28);
});

test('a rule’s facts go with it into search, previews, shared quotes and pins', async ({ page }) => {
  const fact = /Needs:?\s*Contact with a Greater Entity/;
  await search(page, 'taboos');
  await expect(results(page).first()).toContainText(fact);
  await page.goto('shaman/gaining-abilities/');
  await button(page, 'Preview Taboos').tap();
  await expect(page.getByRole('dialog', { name: 'Taboos' })).toContainText(fact);
  await page.goto('screen/?pins=rule:shaman/taboos');
  await expect(page.locator('.pin .facts')).toContainText(fact);
  await page.goto('shaman/taboos/');
  await expect(page.locator('[property="og:description"]')).toHaveAttribute('content', fact);
  expect(await quote(page, '.facts dd')).toMatch(fact);
  await button(page, /^Share/).click();
  await button(page, 'Plain text').click();
  await expect.poll(() => copied(page)).toMatch(fact);
});

test('the text marks only the rulings that change an outcome', async ({ page }) => {
  const kinds = new Map(exported('rulings').map(({ id, kind }) => [id, kind]));
  await page.goto('shaman/book/');
  const marks = await page.$$eval('.prose .ruled:not([hidden]) > a:last-child', (links) =>
    links.map((link) => [link.hash.replace(/.*ruling-/, ''), link.checkVisibility()]),
  );
  const kindsOf = (isShown) =>
    new Set(marks.filter((mark) => mark[1] === isShown).map(([slug]) => kinds.get(`shaman/${slug}`)));
  expect([kindsOf(true), kindsOf(false)]).toEqual([new Set(['outcome']), new Set(['reading'])]);
});

test('rulings are folded below the related rules; a link opens one, and print shows all', async ({ page }) => {
  await page.goto('shaman/spirit-difficulty/');
  await expect(page.locator('#related-rules ~ .rulings')).toHaveCount(1);
  const reasons = page.locator('.ruling details > p:first-of-type');
  const shown = () => reasons.evaluateAll((all) => all.filter((each) => each.checkVisibility()).length);
  expect(await shown()).toBe(0);
  await page.locator('.summary a').first().tap();
  await expect.poll(shown).toBe(1);
  await page.reload();
  await expect(page.locator('#ruling-rarity-from details > p').first()).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect.poll(shown).toBe(await reasons.count());
});

test('the page of rulings begins with the six that can be flipped', async ({ page }) => {
  await page.goto('rulings/');
  const flippable = await page.$$eval('.ruling', (all) =>
    all.map((card) => Boolean(card.querySelector('[data-switch]'))),
  );
  expect([flippable.indexOf(false), flippable.lastIndexOf(true)]).toEqual([6, 5]);
});

test('search follows the table’s rulings, and says so', async ({ page }) => {
  await search(page, 'hellion');
  await expect(results(page).first()).toContainText('60 (listed as 42)');
  await store(page, { switches: { 'rarity-from': 'list', 'extra-sp': 'old' } });
  for (const [query, words] of [
    ['hellion', '42 (formula 60)'],
    ['spell cost', '1 for +1, 2 for +2'],
  ]) {
    await search(page, query);
    await expect(results(page).filter({ hasText: words }).first()).toContainText('By your table’s ruling.');
    await expect(page.locator('.found')).not.toContainText(/listed as 42|3 for \+1/);
  }
});

test('a quote across a closed spoiler holds none of it', async ({ page }) => {
  await page.goto('druid/cults/');
  const secret = (await page.locator('.spoiler p').first().textContent()).slice(0, 30);
  const whole = () => quote(page, '.summary', '.credit');
  expect(await whole()).not.toContain(secret);
  await page.evaluate(() => getSelection().removeAllRanges());
  await page.locator('.spoiler summary').first().tap();
  await expect.poll(whole).toContain(secret);
});

test('a quote of a comparison names its system and its question', async ({ page }) => {
  await page.goto('compare/');
  expect(await quote(page, '#paid + dl [data-system=druid] dd')).toMatch(/How is it paid\?[^]*Druid: /);
});

test('a link to a row far down a table shows the column heads in the row', async ({ page }) => {
  const { rows, columns } = exported('tables').find(({ id }) => id === 'shaman/rarity-list');
  await page.goto(rows.at(-1).address);
  const heads = () =>
    page.$$eval('tr:target > *', (cells) => cells.map((cell) => getComputedStyle(cell, '::before').content));
  await expect.poll(heads).toEqual(columns.map((name) => `"${name}"`));
  await expect(page.locator('tr:target')).toBeInViewport({ ratio: 1 });
});

test('in forced colours the chosen segment is filled', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('tools/debt/');
  const fills = await page.$$eval('.segments label', (all) =>
    all.map((each) => getComputedStyle(each).backgroundColor),
  );
  expect(fills.slice(1, 3)).not.toContain(fills[0]);
});

test('after Back, Tab goes on from the link that was followed', async ({ page }) => {
  await page.goto('shaman/fetch/');
  const related = page.locator('#related-rules + * a');
  await Promise.all([page.waitForResponse(/turning/), page.keyboard.press('Tab')]);
  await page.waitForTimeout(200);
  await related.first().press('Enter');
  await expect(page.locator('h1')).not.toHaveText('The fetch');
  await page.goBack();
  await expect(related.first()).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(related.nth(1)).toBeFocused();
});

test('Back, Forward and Back from a result keep the overlay’s results', async ({ page }) => {
  await page.goto('anima/demons/');
  await tapSearch(page);
  await field(page).fill('mistletoe');
  await firstLink(page).tap();
  await expect(page).toHaveURL(/druid/);
  for (let round = 0; round < 2; round++) {
    await page.goBack();
    await expect(overlay(page).locator('.hit').first()).toBeVisible();
    await page.waitForTimeout(300);
    await page.goForward();
    await expect(page).toHaveURL(/druid/);
  }
});

test('the related rules and a settled search’s first result are fetched before they are tapped', async ({ page }) => {
  const delivery = () => page.evaluate(() => performance.getEntriesByType('navigation')[0].deliveryType);
  const fetched = [];
  page.on('requestfinished', (request) => fetched.push(request.url()));
  const expectFetched = async (link) => {
    const url = await link.evaluate(({ origin, pathname }) => origin + pathname);
    await expect.poll(() => fetched).toContain(url);
  };
  await page.goto('shaman/fetch/');
  await expectFetched(page.locator('#related-rules + * a').first());
  await page.locator('#related-rules + * a').first().tap();
  await expect(page).not.toHaveURL(/fetch/);
  expect(await delivery()).toBe('navigational-prefetch');
  await tapSearch(page);
  await field(page).fill('mistletoe');
  await page.locator('.settled .hit').first().waitFor();
  await expectFetched(firstLink(page));
  await firstLink(page).tap();
  await expect(page).toHaveURL(/druid/);
  expect(await delivery()).toBe('navigational-prefetch');
});
