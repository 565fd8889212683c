import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { readPublishedLinks } from '../../src/build/published';
import { BASE, expect, FOLDER, test } from './site';

const NAMES = ['systems', 'rules', 'tables', 'glossary', 'rulings', 'calculators'];
const read = (file) => JSON.parse(readFileSync(path.join(FOLDER, 'data/v1', file), 'utf8'));
const entries = (name) => read(`${name}.json`).entries;
const entry = (name, id) => entries(name).find((each) => each.id === id);

for (const name of NAMES) {
  test(`${name}.json is linked from About and fits its schema, which takes new fields but not lost ones`, async ({
    page,
  }) => {
    await page.goto('about/');
    await page.getByRole('link', { name: `${name}.json` }).waitFor();
    const data = read(`${name}.json`);
    const validator = new Validator(read(data.$schema), '2020-12');
    expect(validator.validate(data).errors).toEqual([]);
    expect(new Set(data.entries.map(({ id }) => id)).size).toBe(data.entries.length);

    const { id, ...rest } = data.entries[0];
    expect(validator.validate({ ...data, entries: [{ id, ...rest, later: 1 }] }).valid).toBe(true);
    expect(validator.validate({ ...data, entries: [rest] }).valid).toBe(false);
  });
}

test('every address leads to a page or an anchor that the site offers @root', async () => {
  const offered = new Set((await readPublishedLinks(FOLDER)).permalinks.map((line) => BASE + line.slice(1)));
  const all = [...NAMES.flatMap(entries), ...entries('tables').flatMap(({ rows }) => rows)];
  expect(all.map(({ address }) => address).filter((address) => !offered.has(address))).toEqual([]);
});

test('a rule carries its author, its text by kind, and its table', () => {
  const { author, text } = entry('rules', 'shaman/spirit-difficulty');
  expect(author).toBe('Sandy Petersen');
  expect(text.find(({ kind }) => kind === 'table').markdown).toContain('| Very Rare | 8 | 7 |');
  expect(text.find(({ kind }) => kind === 'example').markdown).toMatch(
    /15 × 4 = 60 \(\[ruling]\(http.+#ruling-rarity-from\)\)/,
  );
  const { rows } = entry('tables', 'shaman/rarity-multipliers');
  expect(rows.map(({ cells }) => cells[1].value)).toEqual([1, 2, 4, 8]);
});

test('a book’s every number is in the exported text', async ({ page }) => {
  await page.goto('druid/book/');
  const shown = await page.$$eval('article .prose', (texts) =>
    texts.map((text) =>
      [...text.querySelectorAll('p, li, td')].flatMap((part) => part.textContent.match(/\d+/g) ?? []),
    ),
  );
  const rules = entries('rules').filter(({ system }) => system === 'druid');
  expect(rules).toHaveLength(shown.length);
  for (const [index, { id, text }] of rules.entries()) {
    const exported = text.map(({ title = '', markdown }) => `${title} ${markdown}`).join(' ');
    expect(exported.match(/\d+/g) ?? [], id).toEqual(expect.arrayContaining(shown[index]));
  }
});

test('the spoiler is marked, and none of it stands in another block', async ({ page }) => {
  expect(entries('rules').flatMap(({ id, spoiler }) => (spoiler ? [id] : []))).toEqual(['druid/cults']);
  await page.goto('druid/cults/');
  const secret = (await page.locator('.spoiler > p').first().textContent()).slice(0, 20);
  const holders = entry('rules', 'druid/cults').text.filter(({ markdown }) => markdown.includes(secret));
  expect(holders.map(({ kind }) => kind)).toEqual(['spoiler']);
});
