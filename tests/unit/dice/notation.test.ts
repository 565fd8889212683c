import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatSum, parseDice, sumRange } from '../../../src/lib/dice';
import { smallSums } from './sums';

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
    ['4d6kh3', '4d6kh3'],
    ['4D6 K 3', '4d6kh3'],
    ['2d20kl1', '2d20kl1'],
    ['2d20kh+5', '2d20kh1+5'],
    ['2d%kl1', '2d100kl1'],
    ['3d6dl1', '3d6kh2'],
    ['3d6 dh 1', '3d6kl2'],
    ['3d6 drop highest', '3d6kl2'],
    ['3 d6 Drop Lowest', '3d6kh2'],
    ['3d6, drop the lowest', '3d6kh2'],
    ['3d6, drop the lowest + 2', '3d6kh2+2'],
    ['3d6 drop lowest 6', '3d6kh2+6'],
    ['3d6 drop lowest 2d4', '3d6kh2+2d4'],
    ['3d6 drop lowest d4', '3d6kh2+1d4'],
    ['3d6 drop lowest 10xd4', '3d6kh2+1d4×10'],
    ['5d6 drop the 2 lowest 1', '5d6kh3+1'],
    ['4d6 keep highest 3', '4d6kh3'],
    ['4d6 keep highest 3 2', '4d6kh3+2'],
    ['4d6kh3 d4', '4d6kh3+1d4'],
    ['3d6kh3', '3d6'],
    ['2d6x10', '2d6×10'],
    ['2d6 × 1,000', '2d6×1000'],
    ['10*d6', '1d6×10'],
    ['10xD6', '1d6×10'],
    ['10 x 2 d6', '2d6×10'],
    ['2d6x10 d4 5', '2d6×10+1d4+5'],
    ['3d6 10xd6', '3d6+1d6×10'],
    ['2d6x1', '2d6'],
    ['100 − 4d6kh3 x 5', '−4d6kh3×5+100'],
    ['100d1000x10', '100d1000×10'],
  ])('reads %s as %s', (typed, meant) => expect(formatSum(parseDice(typed).value)).toBe(meant));

  it.each([
    ['three', /such as 3d6\+6/],
    ['3d', /such as/],
    ['3d6+', /such as/],
    ['3d6d6', /such as/],
    ['3d6x', /such as/],
    ['3x2', /such as/],
    ['2d6x1d6', /such as/],
    ['2d6+1x10', /such as/],
    ['4d6k', /such as/],
    ['4d6kh3d4', /such as/],
    ['4d6kh3kh2', /such as/],
    ['4d6kh5', /no more than are rolled/],
    ['4d6 keep highest 5', /no more than are rolled/],
    ['4d6kh0', /at least 1 die/],
    ['3d6dl3', /at least 1 die/],
    ['d6 drop lowest', /at least 1 die/],
    ['4d6 drop lowest 2', /bonus or a number to drop/],
    ['2d6x0', /1 or more/],
    ['2d6x100001', /100,000 at most/],
    ['3d1000kh2', /1,000 totals at most/],
    ['90d1000+10d100kh9', /2,242 above the lowest at most/], // 2,000,000 pairs ÷ 892 totals
    ['1d6x100000+1d6', /100,000 above the lowest at most/],
    ['100d1000x1000', /10,000,000 above the lowest at most/],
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

  it('reads back what it writes, also from a link that lost its pluses', () => {
    const property = fc.property(smallSums, (sum) => {
      expect(parseDice(formatSum(sum))).toStrictEqual({ value: sum });
      expect(parseDice(formatSum(sum).replaceAll('+', ' '))).toStrictEqual({ value: sum });
    });
    return fc.assert(property, { seed: 4, numRuns: 500 });
  });

  it('answers any text with finite dice or a message', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789ddD%+-−–  ,.e½∞xkhl*'), maxLength: 30 });
    const property = fc.property(text, (typed) => {
      const { value, error } = parseDice(typed);
      expect(value ? Object.values(sumRange(value)).every(Number.isFinite) : error.length > 0).toBe(true);
    });
    return fc.assert(property, { seed: 3, numRuns: 5000 });
  });
});
