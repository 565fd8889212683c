// What the build relies on in Pagefind. An upgrade that changes any of it fails here.
import { expect, it } from 'vitest';
import { runPagefind } from '../../../src/build/search/pagefind';

const page = (address, title, body) => ({
  address,
  fields: [
    { text: title, weight: 3 },
    { text: body, weight: 0.5 },
  ],
});
const PAGES = [page('/a/', 'iron', 'ghost 1d6+2'), page('/b/', 'ghost', 'ir 1d6-2')];

it('finds whole words only, tells signs apart, and scores a title above the text', async () => {
  const { ids, scores } = await runPagefind(PAGES);
  const [a, b] = [ids.get('/a/'), ids.get('/b/')];
  const pagesOf = (key) => [...scores.get(key).keys()];
  expect(['iron', 'ir', '1d6+2', '1d6-2'].map(pagesOf)).toEqual([[a], [b], [a], [b]]);
  expect(scores.get('ghost').get(b)).toBeGreaterThan(scores.get('ghost').get(a));
});

it('gives a page a new id when its text changes, and only then', async () => {
  const before = (await runPagefind(PAGES)).ids;
  const after = (await runPagefind([PAGES[0], page('/b/', 'ghost', 'silver')])).ids;
  expect(after.get('/a/')).toBe(before.get('/a/'));
  expect(after.get('/b/')).toMatch(/^\w+$/);
  expect(after.get('/b/')).not.toBe(before.get('/b/'));
});
