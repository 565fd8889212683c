import { expect, test } from 'vitest';
import { withinBook } from '../../../src/build/markup/within-book';
import { marked } from './marked';

test('anchors take their rule’s name, and headings go one level down', () => {
  expect(marked(withinBook, '<h2 id="size">Size</h2><h3>Small</h3>')).toBe(
    '<h3 id="nodes--size">Size</h3><h4>Small</h4>',
  );
});

test.each([
  ['#size', '#nodes--size'],
  ['/shaman/rarity/', '#rarity'],
  ['/shaman/rarity/#table-rarity', '#rarity--table-rarity'],
  ['/shaman/', '/shaman/'],
  ['/druid/rarity/', '/druid/rarity/'],
  ['/tools/node/?size=3', '/tools/node/?size=3'],
  ['https://example.org/#size', 'https://example.org/#size'],
])('a link to %s leads to %s', (from, to) => {
  expect(marked(withinBook, `<a href="${from}">there</a>`)).toBe(`<a href="${to}">there</a>`);
});
