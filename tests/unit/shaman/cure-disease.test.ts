import { expect, test } from 'vitest';
import { cureOdds } from '../../../src/lib/shaman/cure-disease';
import { open } from '../../support/calculators';
import { everyThrow } from '../../support/dice';

test('the odds match every throw of the dice', () => {
  for (const mp of [1, 2, 3, 4]) {
    const totals = everyThrow(Array(mp).fill(6)).map((faces) => faces.reduce((sum, face) => sum + face));
    for (const pow of [1, 7, 14, 20, 40]) {
      const winningRolls = totals.reduce((sum, total) => sum + Math.min(95, Math.max(5, 50 + 5 * (total - pow))), 0);
      expect(cureOdds({ mp, pow }).odds).toBeCloseTo(winningRolls / (100 * totals.length), 12);
    }
  }
});

test.each([
  ['mp=3&pow=14', { odds: '32.6%', chance: undefined, result: undefined }],
  ['mp=1&pow=20', { odds: '5.0%' }],
  ['mp=100&pow=1', { odds: '95.0%' }],
  ['mp=3&pow=14&faces=6,5,5&roll=60', { total: '16', chance: '60%', result: 'Success' }],
  ['mp=3&pow=14&faces=6,5,5&roll=61', { result: 'Failure' }],
  ['mp=3&pow=14&faces=6,5,7&roll=10', { odds: '32.6%', total: undefined, result: undefined }],
  ['mp=2&faces=3,4', { odds: undefined, bonus: '7%' }],
  ['mp=0&pow=14', { odds: undefined }],
  ['mp=101&pow=14', { odds: undefined }],
])('%s', (query, shown) => expect(open(`cure-disease?${query}`).shown).toMatchObject(shown));

test('a refused POW is not read as no spirit', () => {
  const { shown, refused } = open('cure-disease?mp=2&pow=x&faces=3,4');
  expect([shown.bonus, refused]).toEqual([undefined, ['pow']]);
});
