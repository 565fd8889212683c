import { NO_RESULTS, rankCases, readCases } from '../../src/build/search/relevance';
import { BASE, expect, FOLDER, isRule, PAGES, test } from './site';

/** Model-labelled. */
const CASES = readCases('tests/fixtures/search-queries.tsv');

test('the relevance set covers every rule, and names only real pages', () => {
  const answers = new Set(CASES.flatMap(({ answers }) => answers).map((address) => `.${address}`));
  expect(PAGES.filter((address) => isRule(address) && !answers.has(address))).toEqual([]);
  expect([...answers].filter((address) => !PAGES.includes(address))).toEqual([`.${NO_RESULTS}`]);
});

test('95% of the relevance set are right first, 99% in the top three, and no nonsense finds anything', async () => {
  const ranked = await rankCases(FOLDER, CASES);
  const notFirst = ranked.filter(({ place }) => place !== 1);
  const missed = ranked.filter(({ place }) => place === 0);
  const report = notFirst.map(({ query, found }) => `${query}: ${found.join(' ')}`).join('\n');
  expect(notFirst.length, report).toBeLessThanOrEqual(0.05 * CASES.length);
  expect(missed.length, report).toBeLessThanOrEqual(0.01 * CASES.length);
  expect(missed.filter(({ answers }) => answers.includes(NO_RESULTS))).toEqual([]);
});

test('the browser ranks as the scoring does', async ({ page }) => {
  const sample = CASES.filter(({ answers }, index) => index % 25 === 0 && !answers.includes(NO_RESULTS));
  await page.goto('search/');
  for (const { query, found } of await rankCases(FOLDER, sample)) {
    await page.getByRole('main').getByRole('searchbox').fill(query);
    const shown = () =>
      page.locator('.found li h2 a').evaluateAll((links) => links.slice(0, 3).map(({ pathname }) => pathname));
    await expect.poll(shown, query).toEqual(found.map((address) => BASE + address.slice(1)));
  }
});
