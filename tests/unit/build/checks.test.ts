import { ESLint } from 'eslint';
import { fromHtml } from 'hast-util-from-html';
import { describe, expect, it } from 'vitest';
import { linkFaults, pageLinks } from '../../../src/build/links';
import { withPolicy } from '../../../src/build/policy';
import { contentFaults } from '../../../src/content/references';
import { tableFaults } from '../../../src/lib/rules/table';
import { hash } from 'node:crypto';
import { SPECULATION_RULES } from '../../../src/browser/loading/prefetch';

describe('the link check', () => {
  const faults = (html, base = '') => {
    const pages = [
      pageLinks({ address: '/anima/demons/', tree: fromHtml(html) }),
      pageLinks({ address: '/b/', tree: fromHtml('<h2 id="there">') }),
    ];
    return linkFaults(pages, new Set(['/anima/demons/', '/b/']), base);
  };
  it('passes sound links', () => {
    expect(
      faults('<a id="here" href="/b/?q=1#there"></a><a href="#here"></a><a href="https://example.org/"></a>'),
    ).toEqual([]);
  });
  it.each([
    ['<a href="/c/">', '', 'the link /c/ leads to no page or file'],
    ['<a href="/b/#gone">', '', 'the link /b/#gone leads to no anchor'],
    ['<a href="/b/">', '/codex', 'the link /b/ leaves the base path'],
    ['<p id="x"><p id="x">', '', 'the anchor #x is used twice'],
  ])('names the file that has %s', (html, base, fault) => {
    expect(faults(html, base)).toEqual([`src/content/anima/rules/demons.mdx: ${fault}`]);
  });
});

it('allows a page’s inline script and the prefetching rules by their hashes alone', () => {
  const html = '<meta charset="utf-8"><script>abc</script><script src="/a.js"></script>';
  // The SHA-256 of "abc" is the standard's own test vector.
  expect(withPolicy({ html, tree: fromHtml(html) })).toContain(
    `script-src 'self' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=' 'sha256-${hash('sha256', SPECULATION_RULES, 'base64')}';`,
  );
});

it('finds the gap and the overlap in a roll table', () => {
  const rows = [
    { id: 'low', roll: [1, 3], cells: [] },
    { id: 'high', roll: [3, 5], cells: [] },
  ];
  const roll = { ways: [{ dice: { count: 1, sides: 6 } }] };
  expect(tableFaults({ columns: [], rows, roll })).toEqual(['roll: 3 is in rows low and high', 'roll: no row for 6']);
});

it('names the file and field of a reference to no rule', () => {
  const rules = [{ id: 'anima/a', file: 'a.mdx', order: 1, related: ['druid/throw'] }];
  const terms = [{ slug: 'pc', file: 'anima.yaml', rule: 'anima/b' }];
  expect(contentFaults([{ id: 'anima', compare: {}, rules, rulings: [], terms }], [])).toEqual(
    expect.arrayContaining([
      'a.mdx: related: "druid/throw" is not a rule of anima',
      'anima.yaml: pc.rule: "anima/b" is not a rule of anima',
    ]),
  );
});

it.each([
  ['src/lib/dice/a.ts', '../../browser/dice/roll', 'lib may not import browser.'],
  ['src/lib/dice/a.ts', 'preact', 'The rules core may not import preact.'],
  ['src/browser/a.ts', '../components/dice/Faces', 'browser may not import components.'],
  ['src/components/dice/a.ts', '../../lib/systems', 'Code that runs in the browser may not import lib/systems.'],
  ['src/components/dice/a.ts', '../../build/pages', 'Code that runs in the browser may not import build/pages.'],
  ['src/build/a.ts', '../components/dice/Faces', 'build may not import components.'],
  ['src/lib/druid/a.ts', '../shaman', 'druid may not import shaman.'],
  ['src/components/anima/a.ts', '../../lib/binding/intensity', 'anima may not import binding.'],
  ['src/components/anima/a.ts', '../../lib/anima', undefined],
])('lint judges %s importing %s', async (filePath, specifier, message) => {
  const [{ messages }] = await new ESLint().lintText(`import '${specifier}';\n`, { filePath });
  expect(messages[0]?.message).toBe(message);
});
