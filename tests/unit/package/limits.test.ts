import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import * as core from '../../../src/lib';
import { seededDice } from '../../support/dice';
import { CALLS, find, spoilt } from './calls';
import { exportsOf } from './names';

const { anima, dice, shaman } = core;
const { Distribution } = dice;

it('has a sample call of every function in a namespace', () => {
  const functions = exportsOf(core).filter(([name, value]) => /\.[a-z]/.test(name) && typeof value === 'function');
  expect(functions.map(([name]) => name).filter((name) => !(name in CALLS))).toEqual([]);
});

it.each(Object.entries(CALLS))('%s gives an answer or a RangeError, whatever is spoilt', (name, sound) => {
  const run = find(core, name);
  const once = spoilt(sound);
  const twice = spoilt(once[seededDice(20_261)(once.length) - 1] ?? sound);
  for (const args of [...once, ...twice]) {
    let answer;
    try {
      answer = run(...args);
    } catch (error) {
      expect(error, inspect(args)).toBeInstanceOf(RangeError);
    }
    expect(inspect(answer, { depth: 6 }), inspect(args)).not.toMatch(/NaN/);
  }
});

describe('a call with no answer names its cause', () => {
  const vast = () => Distribution.die(10).repeat(500);
  it.each([
    [() => shaman.listedDifficulty({ spirit: 'imp' }), 'spirit must be one of elemental, ghost'],
    [() => shaman.listedDifficulty({}), 'spirit must be one of'],
    [() => shaman.searchChance({ skill: NaN, difficulty: 3 }), 'skill must be a number'],
    [() => shaman.searchChance({ skill: 50 }), 'difficulty must be a number'],
    [() => anima.reactionOdds({ attitude: 'bored' }), 'attitude must be one of favour, neutral or disapprove'],
    [() => anima.rollReaction({ attitude: 'neutral', faces: [1, NaN] }), 'faces must be a number'],
    [() => dice.fixedDice({ count: 1e9, sides: 6 }), 'count of dice must be 5,000,000 at most'],
    [
      () =>
        dice.rollOut(
          () => ({ sides: 6 }),
          () => 1,
        ),
      'count of dice must be 5,000,000 at most',
    ],
    [() => dice.diceDistribution({ count: 100, sides: 100, drop: 'lowest' }), '1,000 totals at most'],
    [() => Distribution.of([0, 1e9]), 'span of the outcomes must be 10,000,000 at most'],
    [() => Distribution.die(6).map((face) => face * 1e9), 'span of the outcomes'],
    [() => Distribution.die(6).repeat(1e9), 'count'],
    [() => Distribution.die(5000).combine(Distribution.die(5000), Math.max), 'pairs of outcomes'],
    [() => vast().atLeast(3), 'total must be'],
    [() => vast().mean(), 'total must be'],
    [() => core.formatOdds(NaN), 'probability must be a number'],
  ])('%s', (call, cause) => {
    expect(call).toThrow(expect.objectContaining({ name: 'RangeError', message: expect.stringContaining(cause) }));
  });
});

describe('whatever has an answer still gives it', () => {
  it('past the calculators’ limits', () => {
    expect(Distribution.die(10).repeat(308).atLeast(3080)).toBe(1e-308);
    expect(Distribution.die(10).repeat(500).total).toBe(10n ** 500n);
    expect(shaman.searchChance({ skill: -2.5, difficulty: 1e6 }).chance).toBe(-1_000_002.5);
    expect(dice.diceDistribution({ count: 100, sides: 100 }).ways[1]).toBe(100n);
  });

  it('beside fields of the caller’s own', () => {
    const character = { skill: 69, difficulty: 60, weight: NaN };
    expect(shaman.searchChance(Object.assign(character, { self: character })).chance).toBe(9);
  });

  it('and an error in the caller’s function is passed on', () => {
    const broken = () => {
      throw new TypeError('mine');
    };
    expect(() => dice.rollOut(dice.fixedDice({ count: 1, sides: 6 }), broken)).toThrow(new TypeError('mine'));
  });
});
