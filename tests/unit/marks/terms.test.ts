import { expect, test } from 'vitest';
import { markRuleLinks } from '../../../src/build/markup/rule-links';
import { markTerms } from '../../../src/build/markup/terms';
import { marked } from './marked';

const terms = [
  { id: 'mp', term: 'MP', also: ['magic point'] },
  { id: 'sr', term: 'SR' },
  { id: 'dex-sr', term: 'DEX SR' },
  { id: 'fetch', term: 'fetch', also: ['fetches'], rule: 'shaman/fetch' },
  { id: 'node', term: 'node', rule: 'shaman/nodes' },
  { id: 'affinity', term: 'affinity', rule: 'shaman/nodes' },
  { id: 'plane', term: 'plane' },
  { id: 'everyday', term: 'mundane plane', marked: false },
  { id: 'plus', term: 'Plus (+)' },
  { id: 'eye', term: "Druid's eye" },
].map((term) => ({ also: [], marked: true, rule: 'shaman/other', ...term, id: `shaman/${term.id}` }));
const rules = [
  { id: 'shaman/nodes', title: 'Nodes' },
  { id: 'shaman/fetch', title: 'The fetch' },
];
const place = { rule: rules[0], system: { terms, rules } };

/** Each mark as `[words|id]`. */
const withTerms = (html) =>
  marked(markTerms, html, place).replace(/<a class="term" href="\/glossary\/#shaman-(.+?)".*?>(.*?)<\/a>/gs, '[$2|$1]');

test.each([
  ['only the first use is marked', 'MP, MP and magic points', '[MP|mp], MP and magic points'],
  ['other forms and plurals count', 'Magic points of fetches', '[Magic points|mp] of [fetches|fetch]'],
  ['a term with a capital keeps its case', 'mp or Mp', 'mp or Mp'],
  ['only whole words match', 'AMP, fetching, planet', 'AMP, fetching, planet'],
  ['a possessive matches', 'the fetch’s', 'the [fetch|fetch]’s'],
  ['the longest wins, every time', 'DEX SR, DEX SR, SR', '[DEX SR|dex-sr], DEX SR, [SR|sr]'],
  ['an everyday term hides a shorter one', 'mundane plane', 'mundane plane'],
  ['a term may span a line break', 'magic\npoint', '[magic\npoint|mp]'],
  ['punctuation is literal', 'Plus (+) and Druid’s eye', '[Plus (+)|plus] and [Druid’s eye|eye]'],
  ['a page’s own subject is left alone', 'a node', 'a node'],
  [
    'so is a term that its page defines in bold',
    '<strong>affinity</strong> affinity',
    '<strong>affinity</strong> affinity',
  ],
  ['but not one that its page only uses', 'an affinity', 'an [affinity|affinity]'],
  [
    'a link to its rule is its first use',
    '<a href="/shaman/fetch/">fetch</a> fetch',
    '<a href="/shaman/fetch/">fetch</a> fetch',
  ],
  [
    'a use in a spoiler does not count outside it',
    '<div class="spoiler">MP MP</div>MP',
    '<div class="spoiler">[MP|mp] MP</div>[MP|mp]',
  ],
])('%s', (_, html, expected) => {
  expect(withTerms(html)).toBe(expected);
});

test.each([
  '<h2>MP</h2>',
  '<a href="/x/"><em>MP</em></a>',
  '<button>MP</button>',
  '<table><thead><tr><th>MP</th></tr></thead></table>',
])('in %s a term waits for its next use', (html) => {
  expect(withTerms(`${html}<p>MP</p>`)).toBe(`${html}<p>[MP|mp]</p>`);
});

test('every link to another rule previews it, and the first has a handle with no text', () => {
  const link = (id) => `<a href="/shaman/${id}/">x</a>`;
  const html = marked(markRuleLinks, link('fetch') + link('fetch') + link('nodes') + link('book'), place);
  expect(html.match(/<a [^>]*data-preview="rule:shaman\/fetch"/g)).toHaveLength(2);
  expect(html.match(/<span.*?<\/span>/g)).toEqual([expect.stringMatching(/aria-label="Preview The fetch".*><\/span>/)]);
  expect(html.endsWith(link('nodes') + link('book'))).toBe(true);
});
