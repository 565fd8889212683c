import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  diceDistribution,
  Distribution,
  fixedDice,
  parseDice,
  rollOut,
  sumDistribution,
  sumRange,
  sumTotal,
} from '../../../src/lib/dice';
import { sumSpread } from '../../../src/lib/dice/spread';
import { dieRoles } from '../../../src/lib/dice/sum';
import { spiritDifficulty } from '../../../src/lib/shaman/difficulty';
import { open } from '../../support/calculators';
import { everyThrow, shareOf } from '../../support/dice';
import { smallSums } from './sums';

const add = (faces) => faces.reduce((sum, face) => sum + face, 0);

describe('a sum of dice', () => {
  it('counts the same ways as brute force', () => {
    const term = fc.record({
      count: fc.integer({ min: 1, max: 2 }),
      sides: fc.integer({ min: 1, max: 6 }),
      sign: fc.constantFrom(1, -1),
    });
    const sums = fc.record({ terms: fc.array(term, { maxLength: 3 }), bonus: fc.integer({ min: -9, max: 9 }) });
    const property = fc.property(sums, (sum) => {
      const dice = sum.terms.flatMap((each) => Array(each.count).fill(each));
      const totals = everyThrow(dice.map(({ sides }) => sides)).map(
        (faces) => sum.bonus + add(faces.map((face, index) => face * dice[index].sign)),
      );
      const [min, max] = [Math.min(...totals), Math.max(...totals)];
      const ways = Array.from({ length: max - min + 1 }, (_, up) =>
        BigInt(totals.filter((t) => t === min + up).length),
      );
      expect(sumDistribution(sum)).toEqual(new Distribution(min, ways));
      expect(sumRange(sum)).toEqual({ min, max, mean: add(totals) / totals.length });
      for (let wanted = min - 1; wanted <= max + 1; wanted++) {
        expect(sumSpread(sum).between(wanted)).toBe(shareOf(totals, (total) => total === wanted));
        expect(sumSpread(sum).atLeast(wanted)).toBe(shareOf(totals, (total) => total >= wanted));
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('stays exact at 100 dice of 1,000 sides', () => {
    const { ways, min, max } = sumDistribution({ terms: [{ count: 100, sides: 1000, sign: 1 }], bonus: 0 });
    expect([min, max]).toEqual([100, 100_000]);
    // Two above the minimum: one die shows 3 (100 ways) or two show 2 (4,950 ways).
    expect(ways.slice(0, 3)).toEqual([1n, 100n, 5050n]);
    expect(ways.reduce((sum, count) => sum + count)).toBe(10n ** 300n);
  });

  it.each([[[1000]], [[1000, 2, 999, 6, 37]]])('keeps ten digits in floats with 100 dice of %j sides', (sizes) => {
    const sum = { terms: sizes.map((sides) => ({ count: 100 / sizes.length, sides, sign: 1 })), bonus: 0 };
    const [whole, floats] = [sumDistribution(sum), sumSpread(sum)];
    expect(floats.atLeast(whole.min)).toBe(1);
    for (let eighth = 0; eighth <= 8; eighth++) {
      const total = whole.min + Math.round(((whole.max - whole.min) * eighth) / 8);
      expect(floats.between(total) / whole.between(total)).toBeCloseTo(1, 10);
      expect(floats.atLeast(total) / whole.atLeast(total)).toBeCloseTo(1, 10);
    }
  });

  it('takes faces in the order written', () => {
    const terms = [
      { count: 1, sides: 6, sign: 1 },
      { count: 2, sides: 4, sign: -1 },
    ];
    expect(sumTotal({ terms, bonus: 20 }, [5, 1, 3])).toBe(21);
  });
});

describe('kept and multiplied dice', () => {
  function totalOf({ terms, bonus }, faces) {
    const left = [...faces];
    return terms.reduce((total, { count, sign, keep, times = 1 }) => {
      const rising = left.splice(0, count).sort((a, b) => a - b);
      const kept = !keep ? rising : keep.end === 'highest' ? rising.slice(-keep.count) : rising.slice(0, keep.count);
      return total + sign * times * add(kept);
    }, bonus);
  }

  it('match brute force', () => {
    const property = fc.property(smallSums, (sum) => {
      const throws = everyThrow(sum.terms.flatMap(({ count, sides }) => Array(count).fill(sides)));
      const totals = throws.map((faces) => totalOf(sum, faces));
      expect(throws.map((faces) => sumTotal(sum, faces))).toEqual(totals);
      expect(sumDistribution(sum)).toEqual(Distribution.of(totals));
      const [min, max] = [Math.min(...totals), Math.max(...totals)];
      expect(sumRange(sum)).toEqual({ min, max, mean: expect.closeTo(add(totals) / totals.length, 10) });
      const spread = sumSpread(sum);
      expect(totals.every((total) => (total - min) % spread.step === 0)).toBe(true);
      for (let wanted = min - 1; wanted <= max + 1; wanted++) {
        expect(spread.atLeast(wanted)).toBe(shareOf(totals, (total) => total >= wanted));
      }
    });
    return fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it('4d6kh3 averages 15,869 in 1,296, and 2d6×10 goes in tens', () => {
    expect(sumRange(parseDice('4d6kh3').value).mean).toBeCloseTo(15_869 / 1296, 12);
    expect(sumSpread(parseDice('2d6x10+3').value)).toMatchObject({ min: 23, max: 123, step: 10 });
  });

  it('the best of 100d1000 is at most n in (n / 1000)¹⁰⁰ of throws', () => {
    const sum = parseDice('100d1000kh1').value;
    expect(sumSpread(sum).between(1, 990)).toBeCloseTo(0.99 ** 100, 12);
    expect(sumDistribution(sum).ways[1]).toBe(2n ** 100n - 1n);
  });

  it('gives each die its role, and drops none of a group that is half rolled', () => {
    const sum = parseDice('3d6dl1-2d4kl1x10').value;
    const dropped = (faces) => dieRoles(sum, faces).map((role) => role.dropped);
    expect(dropped([2, 5, 2, 1, 3])).toEqual([true, false, false, false, true]);
    expect(dropped([2, 5, 2, 4])).toEqual([true, false, false, false]);
    expect(dieRoles(sum, [2, 5, 2, 1, 3])[3]).toEqual({ dropped: false, sign: -1, times: 10 });
  });

  it.each(['4d6kh3', '2d6x10'])('%s gives a spirit no difficulty', (typed) => {
    expect(spiritDifficulty({ dice: parseDice(typed).value, rarity: 'common' }).impossible).toMatch(/plain dice/);
  });
});

describe('a distribution', () => {
  it('repeats any uneven result as brute force does', () => {
    const values = fc.array(fc.integer({ min: -4, max: 6 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(values, fc.nat(4), (faces, count) => {
      const totals = everyThrow(Array(count).fill(faces.length)).map((picks) => add(picks.map((at) => faces[at - 1])));
      expect(Distribution.of(faces).repeat(count)).toEqual(Distribution.of(totals));
    });
    return fc.assert(property, { seed: 6, numRuns: 200 });
  });

  it.each([
    [undefined, (faces) => add(faces)],
    ['lowest', (faces) => add(faces.toSorted().slice(1))],
    ['highest', (faces) => add(faces.toSorted().slice(0, 2))],
  ])('of 3d6 dropping %s matches brute force', (drop, total) => {
    const spread = diceDistribution({ count: 3, sides: 6, drop });
    const throws = everyThrow([6, 6, 6]);
    for (let wanted = 0; wanted <= 20; wanted++) {
      expect(spread.between(wanted)).toBe(shareOf(throws, (faces) => total(faces) === wanted));
      expect(spread.atLeast(wanted)).toBe(shareOf(throws, (faces) => total(faces) >= wanted));
    }
  });

  it('maps, combines and averages', () => {
    const doubled = Distribution.die(3).map((face) => face * 2);
    expect(doubled.outcomes()).toEqual([2, 4, 6]);
    expect(doubled.mean()).toBeCloseTo(4);
    expect(doubled.combine(Distribution.of([0, 0, 5]), (a, b) => a - b).odds((net) => net < 0)).toBe(2 / 9);
  });
});

it('rolls only the dice that are still wanted', () => {
  const dice = rollOut(fixedDice({ count: 2, sides: 6 }, { count: 1, sides: 8 }), (sides) => sides, [3]);
  expect(dice.map(({ face }) => face)).toEqual([3, 6, 8]);
});

describe('the dice calculator', () => {
  it.each([
    ['dice=3d6%2B10', { min: '13', max: '28', mean: '20.5', total: undefined }],
    ['dice=1d6-1d6+20&faces=2,5', { min: '15', max: '25', total: '17' }],
    ['dice=2d6&target=9', { odds: '27.8%' }],
    ['dice=d100&faces=00', { total: '100', 'as-high': '1.0%' }],
  ])('%s', (query, shown) => expect(open(`dice?${query}`).shown).toMatchObject(shown));
});
