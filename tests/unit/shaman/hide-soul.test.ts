import { expect, test } from 'vitest';
import { open } from '../../support/calculators';

test.each([
  ['mp=3&enemy=17', '30 MP', 'Hidden', '2 MP'],
  ['mp=3&sense=2&enemy=17', '10 MP', 'Seen', '4 MP'],
  ['mp=2&level=5&sense=2&enemy=20', '20 MP', 'Hidden', '2 MP'],
  ['mp=4&level=5&sense=2&enemy=31', '30 MP', 'Seen', 'More levels'],
  ['level=3&enemy=17', undefined, undefined, '2 MP'],
  ['mp=1&enemy=10', '10 MP', 'Hidden', '1 MP'],
  ['mp=1&enemy=11', '10 MP', 'Seen', '2 MP'],
  ['mp=2&sense=5&enemy=1', '0 MP', 'Seen', '6 MP'],
  ['mp=0&enemy=1', '0 MP', 'Seen', '1 MP'],
  ['mp=3', '30 MP', undefined, undefined],
  ['enemy=17', undefined, undefined, '2 MP'],
  ['mp=3&enemy=17&sense=-1', undefined, undefined, undefined],
])('%s', (query, masks, result, needed) => {
  expect(open(`hide-soul?${query}`).shown).toEqual({ masks, result, 'mp-needed': needed });
});

test.each([
  [10, 0],
  [200, 1],
  [201, 0],
])('an enemy with %i MP against 1 MP spent offers %i fights', (enemy, fights) => {
  expect(open(`hide-soul?mp=1&enemy=${enemy}`).leads).toHaveLength(fights);
});
