import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatSum, parseDice, sumRange } from '../../../src/lib/dice';

describe('typed dice', () => {
  it.each([
    ['3D6 + 6', '3d6+6'],
    ['3d6 6', '3d6+6'],
    ['3d6   6', '3d6+6'],
    ['3 d6', '3d6'],
    ['3 d 6 6', '3d6+6'],
    ['3d6 d4', '3d6+1d4'],
    ['6 3d6', '3d6+6'],
    ['d20', '1d20'],
    ['d%', '1d100'],
    ['D00', '1d100'],
    ['1d1,000', '1d1000'],
    [' +2d6 ', '2d6'],
    ['2d6-2', '2d6−2'],
    ['2d6−2', '2d6−2'],
    ['2d6 – 2', '2d6−2'],
    ['2d6+-2', '2d6−2'],
    ['-1d4+10', '−1d4+10'],
    ['３ｄ６\u00a0+\u200b6', '3d6+6'],
    ['1d6-1d6 20', '1d6−1d6+20'],
    ['12', '12'],
  ])('reads %s as %s', (typed, meant) => expect(formatSum(parseDice(typed).value)).toBe(meant));

  it.each([
    ['three', /such as 3d6\+6/],
    ['3d', /such as/],
    ['3d6+', /such as/],
    ['3d6d6', /such as/],
    ['3d6x2', /such as/],
    ['1.5d6', /such as/],
    ['3d6²', /such as/],
    ['3d6 2 d4', /bonus or a number of dice/],
    ['0d6', /1 to 100 dice/],
    ['101d6', /1 to 100 dice/],
    ['60d6+41d8', /1 to 100 dice/],
    ['1d0', /1 to 1,000 sides/],
    ['1d1001', /1 to 1,000 sides/],
    ['1d6+100001', /100,000 at most/],
    ['d2+'.repeat(11) + '1', /at most 10 groups/],
  ])('refuses %s with the cause', (typed, cause) => expect(parseDice(typed).error).toMatch(cause));

  it('3d6+10 spans 13 to 28', () => {
    expect(sumRange(parseDice('3d6+10').value)).toEqual({ min: 13, max: 28, mean: 20.5 });
  });

  it('reads back any sum, whatever its case, spacing and dashes', () => {
    const term = fc.record({
      count: fc.integer({ min: 1, max: 20 }),
      sides: fc.integer({ min: 1, max: 1000 }),
      sign: fc.constantFrom(1, -1),
    });
    const property = fc.property(
      fc.array(term, { minLength: 1, maxLength: 5 }),
      fc.nat(999),
      fc.constantFrom('d', 'D', ' d'),
      fc.constantFrom('-', '−', '–', ' - '),
      fc.constantFrom('+', ' + ', '+ '),
      (terms, bonus, d, minus, plus) => {
        const typed = terms.map(({ count, sides, sign }) => `${sign < 0 ? minus : plus}${count}${d}${sides}`).join('');
        expect(parseDice(`${typed}${plus}${bonus}`)).toEqual({ value: { terms, bonus } });
      },
    );
    return fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it('answers any text with finite dice or a message', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789ddD%+-−–  ,.e½∞x'), maxLength: 30 });
    const property = fc.property(text, (typed) => {
      const { value, error } = parseDice(typed);
      expect(value ? Object.values(sumRange(value)).every(Number.isFinite) : error.length > 0).toBe(true);
    });
    return fc.assert(property, { seed: 3, numRuns: 5000 });
  });
});
