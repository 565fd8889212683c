import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import * as core from '../../../src/lib';
import { seededDice } from '../../support/dice';
import { CALLS, find, spoilt } from './calls';
import { exportsOf } from './names';

const { anima, binding, dice, druid, shaman, summoning } = core;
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
  const vast = () => summoning.successDistribution(500);
  it.each([
    [() => shaman.cureOdds({ mp: 400, pow: 10 }), 'shaman.cureOdds: mp must be a whole number from 0 to 396, not 400.'],
    [() => summoning.poolOdds({ pool: 500, difficulty: 3 }), 'pool must be a whole number from 0 to 308, not 500'],
    [() => summoning.compulsionOdds({ pool: 200, resist: 200 }), 'pool + resist must be 308 at most'],
    [() => summoning.researchWeeks({ pool: 8, essence: 4, needed: 1e9 }), 'needed − progress'],
    [() => shaman.waysToPay(1e8), 'cost must be a whole number from 0 to 10,000,000'],
    [() => shaman.listedDifficulty({ spirit: 'imp' }), 'spirit must be one of elemental, ghost'],
    [() => shaman.listedDifficulty({}), 'spirit must be one of'],
    [() => shaman.searchChance({ skill: NaN, difficulty: 3 }), 'skill must be a number'],
    [() => shaman.spiritCombat({ mp: 0, enemy: 5 }), 'mp + fetch must be 1 or more'],
    [() => shaman.spiritCombat({ mp: 1, enemy: 2000 }), 'enemy must be a whole number from 1 to 200'],
    [() => anima.reactionOdds({ attitude: 'bored' }), 'one of favour, neutral or disapprove, not "bored"'],
    [() => druid.parameterMinus({ amount: 1, step: 0 }), 'step must be 0.000000001 or more'],
    [() => druid.extraSpPlus(1e20), 'extra must be'],
    [() => dice.rollOut(dice.fixedDice({ count: 1e9, sides: 6 }), () => 1), 'count'],
    [() => dice.rollOut(shaman.nextNodeDie, () => 8), 'faces must be 3,000 at most'],
    [() => dice.rollOut(binding.pickDice({ picks: 2 }), () => 2), 'faces must be 3,000 at most'],
    [() => dice.diceDistribution({ count: 100, sides: 100, drop: 'lowest' }), '1,000 totals at most'],
    [() => Distribution.of([0, 1e9]), 'within 10,000,000'],
    [() => Distribution.die(6).map((face) => face * 1e9), 'within 10,000,000'],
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
    expect(summoning.poolOdds({ pool: 308, difficulty: 616 }).odds).toBe(1e-308);
    expect(summoning.successDistribution(500).total).toBe(10n ** 500n);
    expect(shaman.searchChance({ skill: -2.5, difficulty: 1e6 }).chance).toBe(-1_000_002.5);
    expect(dice.diceDistribution({ count: 100, sides: 100 }).ways[1]).toBe(100n);
  });

  it('beside fields and text of the caller’s own', () => {
    const character = { skill: 69, difficulty: 60, weight: NaN };
    expect(shaman.searchChance(Object.assign(character, { self: character })).chance).toBe(9);
    expect(shaman.nameRunes([{ rune: 'Other Rune', open: true }], ['NaN'])).toEqual(['NaN']);
  });

  it('as the one Distribution class', () => expect(shaman.cureTotals(2)).toBeInstanceOf(Distribution));

  it('and an error in the caller’s function is passed on', () => {
    const broken = () => {
      throw new TypeError('mine');
    };
    expect(() => dice.rollOut(dice.fixedDice({ count: 1, sides: 6 }), broken)).toThrow(new TypeError('mine'));
  });
});
