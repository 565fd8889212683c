import { expect, test } from 'vitest';
import { missingPermalinks } from '../../../src/build/published';
import { finalAddress } from '../../../src/build/redirects';

const redirects = {
  '/a/': '/b/',
  '/b/': '/c/',
  '/a/#split': '/d/#part',
  '/c/#old': '/c/#new',
  '/merged/': '/c/#merged',
  '/book/#a': '/book/#c',
};

test.each([
  ['/c/', '/c/'],
  ['/a/', '/c/'],
  ['/a/#kept', '/c/#kept'],
  ['/a/#old', '/c/#new'],
  ['/a/#split', '/d/#part'],
  ['/c/#older', '/c/#older'],
  ['/merged/#any', '/c/#merged'],
  ['/book/#a--size', '/book/#c--size'],
  ['/book/#a-b', '/book/#a-b'],
])('%s ends at %s', (from, to) => {
  expect(finalAddress(from, redirects)).toBe(to);
});

test.each([{ '/a/#x': '/b/', '/b/': '/a/#x' }, { '/a/#x': '/a/#x--y' }])('a circle is refused: %o', (circle) => {
  expect(() => finalAddress('/a/#x', circle)).toThrow('go round in a circle');
});

test('a promise is broken when it has gone with no redirect, or its redirect leads nowhere', () => {
  const published = { permalinks: ['/c/', '/c/?mp defaults to 0', '/c/?by=list'], anchors: ['/c/#new'] };
  const kept = ['/a/', '/a/#old', '/c/#new', '/a/?mp defaults to 0', '/c/?by=list'];
  const broken = ['/gone/', '/c/#gone', '/a/#split', '/c/?mp defaults to 1', '/c/?by=formula'];
  expect(missingPermalinks([...kept, ...broken], published, redirects)).toEqual(broken);
});
