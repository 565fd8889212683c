import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refusals(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => /^(no-restricted-|css\/)/.test(ruleId));
}

// Each row has a file, code that is too new, and its like at the floor.
test.each([
  ['src/lib/search/a.ts', 'Map.groupBy(list, key)', 'new Map(list)'],
  ['src/lib/a.ts', 'mine.union(theirs)', 'mine.toSorted()'],
  ['src/lib/a.ts', 'map.keys().map(String)', 'Object.keys(map).map(String)'],
  ['src/lib/a.ts', '/a/v.test(text)', '/(?<=a)b/u.test(text)'],
  ['src/browser/a.ts', 'Promise.withResolvers()', 'Promise.any(list)'],
  ['src/browser/a.ts', 'URL.canParse(text)', 'new URL(text)'],
  ['src/browser/a.ts', 'requestIdleCallback(run)', 'requestAnimationFrame(run)'],
  ['src/browser/a.ts', 'navigator.userActivation', 'navigator.storage.persist()'],
  ['src/components/a.ts', 'sheet.showPopover()', 'sheet.showModal()'],
  ['src/components/a.ts', 'row.ariaCurrent = "true"', 'row.inert = true'],
  ['src/components/a.ts', 'Object.assign(row, { ariaLabel })', 'Object.assign(row, { title })'],
  ['src/components/a.ts', 'row.closest("p:has(a)")', 'row.closest("p:is(a)")'],
  ['src/components/a.tsx', '<p popover="auto" />', '<p hidden />'],
  ['src/components/a.astro', '<p popover="auto" />', '<p hidden />'],
  ['src/components/a.css', 'p:has(a) { top: 0 }', '@supports selector(:has(*)) { p:has(a) { top: 0 } }'],
  ['src/components/a.css', 'p { a { field-sizing: content } }', 'p { a { color: light-dark(red, blue) } }'],
  ['src/components/a.css', '@media (scripting: enabled) { p { top: 0 } }', '@media (hover) { p { top: 0 } }'],
  ['src/components/a.css', '@starting-style { p { top: 0 } }', '@container (width > 1px) { p { top: 0 } }'],
])('in %s the linter refuses %s', async (file, tooNew, atFloor) => {
  expect(await refusals(file, tooNew)).not.toEqual([]);
  expect(await refusals(file, atFloor)).toEqual([]);
});
