import { describe, expect, it } from 'vitest';
import { commandOdds, commandSpirit } from '../../../src/lib/binding/command';
import { open } from '../../support/calculators';

function byTheBook(skill, roll) {
  if (roll === 100 || (roll === 99 && skill < 100)) return 'fumble';
  if (roll >= 96) return 'failure';
  if ((roll - 1) * 10 < skill) return 'critical';
  return roll <= 5 || roll <= skill ? 'success' : 'failure';
}

const ROLLS = Array.from({ length: 100 }, (_, index) => index + 1);

describe('commanding a spirit', () => {
  it.each([0, 1, 4, 10, 11, 50, 51, 60, 61, 95, 96, 99, 100, 141, 500])(
    'grades and counts every roll at skill %i',
    (skill) => {
      const results = ROLLS.map((roll) => byTheBook(skill, roll));
      const share = (...wanted) => results.filter((result) => wanted.includes(result)).length / 100;
      expect(ROLLS.map((roll) => commandSpirit({ skill, roll }).result)).toEqual(results);
      const { odds, bands } = commandOdds({ skill });
      expect(odds).toBe(share('critical', 'success'));
      for (const band of bands) expect(band.odds).toBe(share(band.result));
    },
  );

  it.each([
    ['skill=61&roll=7', { result: 'Critical', mp: '0', odds: '61.0%' }],
    ['skill=61&roll=8', { result: 'Success', mp: '1' }],
    ['skill=100&roll=99', { result: 'Failure', mp: '1', odds: '95.0%' }],
    ['skill=100%25&roll=00', { result: 'Fumble', mp: '1' }],
    ['skill=0', { result: undefined, mp: undefined, odds: '5.0%' }],
    ['pow=16', { range: '16 m', odds: undefined }],
  ])('answers %s', (query, shown) => {
    expect(open(`command?${query}`)).toMatchObject({ shown, refused: [] });
  });

  it('refuses a roll that a d100 cannot show, and keeps the odds', () => {
    expect(open('command?skill=50&roll=101')).toMatchObject({
      shown: { result: undefined, mp: undefined, odds: '50.0%' },
      refused: ['roll'],
    });
  });
});
