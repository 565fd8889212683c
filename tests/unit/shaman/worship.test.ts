import { expect, test } from 'vitest';
import { open } from '../../support/calculators';

test.each([
  [40, 2, 'Critical', '95', '40.0%'],
  [40, 8, 'Special', '40', '40.0%'],
  [40, 33, 'Success', '33', '40.0%'],
  [40, 41, 'Failure', '0', '40.0%'],
  [40, 98, 'Fumble', '0', '40.0%'],
  [3, 5, 'Failure', '0', '3.0%'],
  [0, 1, 'Failure', '0', '0.0%'],
  [97, 97, 'Success', '97', '97.0%'],
  [99, 100, 'Fumble', '0', '99.0%'],
  [100, 100, 'Success', '100', '100.0%'],
  [600, 100, 'Special', '600', '100.0%'],
  [40, '', undefined, undefined, '40.0%'],
  [40, 101, undefined, undefined, '40.0%'],
  [-1, 10, undefined, undefined, undefined],
])('%s worshippers roll %s', (worshippers, roll, result, pow, odds) => {
  expect(open(`worship?worshippers=${worshippers}&roll=${roll}`).shown).toEqual({ result, pow, odds });
});

test('over 95 worshippers, it notes that a critical is the weaker result', () => {
  expect(open('worship?worshippers=95').warnings).toEqual([]);
  expect(open('worship?worshippers=96').warnings[0].text).toMatch(/less POW than a special/);
});

test.each([
  [14, '42.0%'],
  [1, '5.0%'],
  [40, '95.0%'],
])('an outsider of POW %i is noticed %s of the time', (pow, noticed) => {
  expect(open(`worship?outsider=${pow}`).shown.noticed).toBe(noticed);
});
