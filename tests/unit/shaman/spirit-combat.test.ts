import { expect, test } from 'vitest';
import { spiritCombat } from '../../../src/lib/shaman';
import { open } from '../../support/calculators';
import { seededDice } from '../../support/dice';

/** Plays one fight as a table would, with the shaman and the fetch as separate pools. */
function play({ mp, fetch = 0, defense = 0, mastery = 0, enemy }, roll) {
  const overcomes = (active, passive) => roll(100) <= Math.min(95, Math.max(5, 50 + 5 * (active - passive)));
  let [own, spare, foe, rounds] = [mp, fetch, enemy, 0];
  for (; own > 0 && foe > 0; rounds++) {
    const score = Math.max(own, 3 * defense);
    const [hits, isHit] = [overcomes(score, foe), overcomes(foe, score)];
    if (hits) foe -= roll(3) + mastery;
    if (isHit) own -= roll(3);
    const drawn = Math.min(spare, mp - own);
    own += drawn;
    spare -= drawn;
  }
  return { win: own > 0, lose: foe > 0, rounds, left: own + spare };
}

test.each([
  { mp: 12, enemy: 12 },
  { mp: 14, fetch: 10, defense: 3, mastery: 1, enemy: 20 },
  { mp: 6, defense: 5, enemy: 14 },
  { mp: 2, fetch: 30, mastery: 2, enemy: 9 },
  { mp: 60, fetch: 8, enemy: 63 },
])('agrees with a seeded simulation of %o', (sides) => {
  const roll = seededDice(2024);
  const fights = Array.from({ length: 20_000 }, () => play(sides, roll));
  const exact = spiritCombat(sides);
  const withinFourErrors = (samples, value) => {
    const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
    const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / samples.length;
    expect(Math.abs(mean - value)).toBeLessThan(4 * Math.sqrt(variance / samples.length));
  };
  for (const name of ['win', 'lose', 'rounds'])
    withinFourErrors(
      fights.map((fight) => Number(fight[name])),
      exact[name],
    );
  withinFourErrors(
    fights.filter(({ win }) => win).map(({ left }) => left),
    exact.left,
  );
});

test('at 1 MP each, three rounds in four end it, in three equal ways', () => {
  const { win, lose, neither, rounds } = spiritCombat({ mp: 1, enemy: 1 });
  for (const odds of [win, lose, neither]) expect(odds).toBeCloseTo(1 / 3, 12);
  expect(rounds).toBeCloseTo(4 / 3, 12);
});

test('even sides of 200 MP are even, and the outcomes add up', () => {
  const { win, lose, neither } = spiritCombat({ mp: 200, enemy: 200 });
  expect(win).toBeCloseTo(lose, 12);
  expect(win + lose + neither).toBeCloseTo(1, 12);
});

test('no fight is called certain', () => {
  expect(spiritCombat({ mp: 200, fetch: 200, enemy: 200 }).win).toBeLessThan(1);
  expect(spiritCombat({ mp: 1, enemy: 200 }).lose).toBeLessThan(1);
});

test.each([
  ['mp=12&enemy=12', '49.0%', '49.0%', '8.6'],
  ['mp=14&fetch=10&defense=3&mastery=1&enemy=20', '60.9%', '38.6%', '13.1'],
  ['mp=12', undefined, undefined, undefined],
  ['mp=0&enemy=12', undefined, undefined, undefined],
  ['mp=12&enemy=201', undefined, undefined, undefined],
  ['mp=12&enemy=12&fetch=x', undefined, undefined, undefined],
])('%s', async (query, win, lose, rounds) => {
  expect((await open(`spirit-combat?${query}`)).shown).toMatchObject({ win, lose, rounds });
});

test('the chart of MP left holds every win', async () => {
  const { charts } = await open('spirit-combat?mp=60&fetch=23&enemy=62');
  const charted = charts[0].points.reduce((sum, { size }) => sum + size, 0);
  expect(charted).toBeCloseTo(spiritCombat({ mp: 60, fetch: 23, enemy: 62 }).win, 12);
  expect(charts[0].points.at(-1).label).toBe('82–83');
});
