import { readFileSync } from 'node:fs';
import { BASE, expect, PAGES, test } from './site';

/** Model-labelled: a query, then the addresses that answer it, or "-" when nothing should. */
const CASES = readFileSync('tests/fixtures/search-queries.tsv', 'utf8')
  .trimEnd()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([query, answers]) => ({ query, answers: answers.split(' ') }));

test('the relevance set covers every rule, and names only real pages', () => {
  const answers = new Set(CASES.flatMap(({ answers }) => answers).map((address) => `.${address}`));
  const rules = PAGES.filter((address) => /^\.\/(?!tools)[^/]+\/(?!book)[^/]+\/$/.test(address));
  expect(rules.filter((address) => !answers.has(address))).toEqual([]);
  expect([...answers].filter((address) => !PAGES.includes(address))).toEqual(['.-']);
});

test('95% of the relevance set are right first, 99% in the top three, and no nonsense finds anything', async ({
  page,
}) => {
  test.slow();
  await page.goto('search/');
  await expect(page.getByRole('status')).toContainText('Type a rule');
  const found = await page.evaluate(
    async (queries) => {
      const field = document.querySelector('input');
      const output = document.querySelector('.found');
      const all = [];
      for (const query of queries) {
        field.value = query;
        field.dispatchEvent(new Event('input'));
        while (output.ariaBusy === 'true') await new Promise(requestAnimationFrame);
        all.push([...output.querySelectorAll('li h2 a')].slice(0, 3).map(({ pathname }) => pathname));
      }
      return all;
    },
    CASES.map(({ query }) => query),
  );

  const judged = CASES.map(({ query, answers }, index) => {
    const hits = found[index].map((address) => address.slice(BASE.length - 1));
    const nonsense = answers[0] === '-';
    const rank = nonsense ? Number(hits.length === 0) : hits.findIndex((hit) => answers.includes(hit)) + 1;
    return { query, hits, nonsense, rank };
  });
  const notFirst = judged.filter(({ rank }) => rank !== 1);
  const missed = judged.filter(({ rank }) => rank === 0);
  const report = notFirst.map(({ query, hits }) => `${query}: ${hits.join(' ')}`).join('\n');
  console.log(
    `Of ${CASES.length} queries, ${notFirst.length} are not right first and ${missed.length} miss the top three.`,
  );
  expect(notFirst.length, report).toBeLessThanOrEqual(0.05 * CASES.length);
  expect(missed.length, report).toBeLessThanOrEqual(0.01 * CASES.length);
  expect(missed.filter(({ nonsense }) => nonsense)).toEqual([]);
});
