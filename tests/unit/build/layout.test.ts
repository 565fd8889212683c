import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { MANIFESTS } from '../../../src/lib/systems';

it('only the list of systems and the package’s index name a system from outside its folders', () => {
  const ids = MANIFESTS.map(({ id }) => id);
  const namesOne = new RegExp(`\\b(${ids.join('|')})\\b`);
  const shared = globSync('src/**/*.{ts,tsx,astro,css}').filter((file) => !ids.includes(file.split(path.sep)[2]));
  const naming = shared.filter((file) => namesOne.test(readFileSync(file, 'utf8')));
  expect(naming.sort()).toEqual(['src/lib/index.ts', 'src/lib/systems/list.ts']);
});

/** A link to a file of the made-up system, and the code block that follows it. */
const EXAMPLE = /(\]\(((?:\.\.\/)+tests\/fixtures\/lantern\/[^)]+)\):\n\n```\w+\n)[^]*?(```)/g;

// After changing the fixture, run: npm test -- --update
it('the manual shows every file of the made-up system as it is', async () => {
  const shown = [];
  for (const page of globSync('docs/**/*.md')) {
    const text = readFileSync(page, 'utf8');
    const current = text.replace(EXAMPLE, (_, start, link, end) => {
      shown.push(path.join(path.dirname(page), link));
      return start + readFileSync(shown.at(-1), 'utf8') + end;
    });
    if (text.match(EXAMPLE)) await expect(current).toMatchFileSnapshot(path.resolve(page));
  }
  expect(shown.sort()).toEqual(globSync('tests/fixtures/lantern/**/*.*').sort());
});
