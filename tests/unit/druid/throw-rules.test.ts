import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { toQuery } from '../../../src/lib/calculator/link';
import { castingSpeed } from '../../../src/lib/druid/casting-time';
import { oldSpeechPlus } from '../../../src/lib/druid/old-speech';
import { parameterMinus } from '../../../src/lib/druid/parameters';
import { extraSpPlus } from '../../../src/lib/druid/spell-cost';
import { cheapestExtraSp, spellThrow, throwTermsOf, throwOdds } from '../../../src/lib/druid/throw';
import { everyThrow, seededDice, shareOf } from '../../support/dice';
import { open } from '../../support/calculators';

const THROWS = everyThrow([6, 6, 6]);
const oddsOf = (cast) => throwOdds(throwTermsOf(cast)).odds;
const figuresOf = (cast) =>
  Object.fromEntries(Object.entries(throwTermsOf(cast)).map(([name, term]) => [name, Number(term)]));

function sampleCasts(count) {
  const die = seededDice(2503);
  return Array.from({ length: count }, () => ({
    drl: die(24) / 2,
    level: die(10),
    oneHanded: die(2) === 1,
    tenths: 4 + die(6),
    ist: die(4) - 1,
    target: 8 + die(14),
    extraSpTable: die(2) === 1 ? 'current' : 'old',
  })).map((cast) => ({ ...cast, learnt: cast.tenths / 10 }));
}

describe('a casting', () => {
  test('has the odds that counting all 216 throws gives', () => {
    for (const cast of sampleCasts(200)) {
      const { drl, level, oneHanded, tenths, ist, target } = cast;
      // Both sides are multiplied by 30, so that this stays in whole numbers.
      const succeeds = ([a, b, c]) =>
        (a + b + c + 2 * drl - level) * (oneHanded ? 2 : 3) * tenths >= 30 * (target + ist);
      expect(oddsOf(cast)).toBeCloseTo(shareOf(THROWS, succeeds), 12);
    }
  });

  test('takes a plain number for the fraction that it stands for', () => {
    for (const actions of [2 / 3, new Fraction(2, 3)]) {
      expect(spellThrow({ ...throwTermsOf({ drl: 5, level: 2, actions }), roll: 10 }).throw.equals(12)).toBe(true);
    }
    expect(figuresOf({ drl: 12.3456, level: 1, medium: 13 }).plus).toBe(35.3456);
  });

  test('of a level 3 spell in a quarter second takes −3 and a ratio of 1/4', () => {
    expect(figuresOf({ drl: 5, level: 3, seconds: 1 / 4 })).toMatchObject({ minus: -3, ratio: 0.25, target: 13 });
  });

  test.each([
    [1, -3],
    [2.5, -1.5],
    [4, 0],
    [4.5, -0.375],
    [5, -1],
    [8, -10],
  ])('of a level 3 spell in %s s takes %s', (seconds, minus) => {
    expect(figuresOf({ drl: 5, level: 3, seconds })).toMatchObject({ minus, ratio: 1 });
  });

  test.each([
    [1, undefined],
    [0.99, 'fingers'],
    [0.5, 'no-actions'],
    [0.26, 'no-actions'],
    [0.25, 'thought'],
    [0.11, 'thought'],
    [0.1, 'reflex'],
  ])('in %s s falls in the band %s', (seconds, band) => {
    expect(castingSpeed(seconds)?.id).toBe(band);
  });
});

describe('extra SP', () => {
  test('buy a plus only at its full price', () => {
    expect([0, 2, 3, 5, 6, 104, 105, 120].map((sp) => extraSpPlus(sp))).toEqual([0, 0, 1, 1, 2, 12, 13, 14]);
    expect([0, 1, 5, 6, 7, 30, 33, 34].map((sp) => extraSpPlus(sp, 'old'))).toEqual([0, 1, 5, 5, 6, 15, 15, 16]);
  });

  test('are found at the lowest spend that reaches the chance', () => {
    for (const cast of sampleCasts(40)) {
      for (const chance of [0.01, 0.5, 0.9, 1]) {
        const { extra, sp } = cheapestExtraSp({ ...cast, chance });
        expect(sp).toBe(cast.level + 1 + extra);
        expect(oddsOf({ ...cast, sp })).toBeGreaterThanOrEqual(chance);
        if (extra > 0) expect(oddsOf({ ...cast, sp: sp - 1 })).toBeLessThan(chance);
      }
    }
  });

  test.each([
    [{ cap: 12 }, /maximum/],
    [{ learnt: 0 }, /ratio of 0/],
    [{ learnt: 0.001 }, /10,000 SP/],
  ])('cannot help with %o', (handicap, reason) => {
    expect(cheapestExtraSp({ drl: 3, level: 3, chance: 0.5, ...handicap }).impossible).toMatch(reason);
  });
});

test('Old Speech counts only whole tens of LP', () => {
  expect([79, 80, 89, 99, 100].map((fluency) => oldSpeechPlus({ level: 3, fluency }))).toEqual([0, 1, 1, 2, 3]);
});

test('a 35 ft radius in steps of 10 ft is 4 steps and −10', () => {
  expect(parameterMinus({ amount: 35, step: 10 })).toMatchObject({ steps: 4, minus: -10 });
  expect(parameterMinus({ amount: 30, step: 10 }).minus).toBe(-6);
  expect(parameterMinus({ amount: 35, step: 10, formula: 'first-free' }).minus).toBe(-6);
});

test('a typed 0 that overrides a fold stays in the link', () => {
  const { calculator, values, shown } = open('throw?drl=5&level=2&spells=9&capacity=8&overlearnt=0');
  expect(shown.minus).toBe('0');
  expect(open(`throw${toQuery(calculator, values)}`).shown.minus).toBe('0');
});
