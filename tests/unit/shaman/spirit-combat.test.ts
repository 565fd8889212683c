import { expect, test } from 'vitest';
import { lastRoundStart } from '../../../src/lib/calculator/throwing';
import { rollOut } from '../../../src/lib/dice';
import { spiritCombat as solve } from '../../../src/lib/shaman/spirit-combat';
import { fightDice, playFight } from '../../../src/lib/shaman/combat-rounds';
import { open } from '../../support/calculators';
import { seededDice } from '../../support/dice';
import { CalculatorPage } from '../../support/forms';

const sidesOf = ({ enemy, ...shaman }) => ({ shaman, enemy: { mp: enemy } });
const spiritCombat = (sides) => solve(sidesOf(sides));

/** Plays one fight as a table would, with the shaman and the fetch as separate pools. */
function play({ mp, pow = mp, fetch = 0, defense = 0, mastery = 0, enemy }, roll) {
  const overcomes = (active, passive) => roll(100) <= Math.min(95, Math.max(5, 50 + 5 * (active - passive)));
  let [own, spare, foe, rounds] = [mp, fetch, enemy, 0];
  const topUp = () => {
    const drawn = Math.min(spare, Math.max(mp, pow) - own);
    own += drawn;
    spare -= drawn;
  };
  for (topUp(); own > 0 && foe > 0; rounds++) {
    const score = Math.max(own, 3 * defense);
    const [hits, isHit] = [overcomes(score, foe), overcomes(foe, score)];
    if (hits) foe -= roll(3) + mastery;
    if (isHit) own -= roll(3);
    topUp();
  }
  return { win: own > 0, lose: foe > 0, rounds, left: own + spare };
}

test.each([
  { mp: 12, enemy: 12 },
  { mp: 14, fetch: 10, defense: 3, mastery: 1, enemy: 20 },
  { mp: 4, pow: 12, fetch: 11, enemy: 14 },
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
])('%s', (query, win, lose, rounds) => {
  expect(open(`spirit-combat?${query}`).shown).toMatchObject({ win, lose, rounds });
});

test('the chart of MP left holds every win', () => {
  const { charts } = open('spirit-combat?mp=60&fetch=23&enemy=62');
  const charted = charts[0].points.reduce((sum, { size }) => sum + size, 0);
  expect(charted).toBeCloseTo(spiritCombat({ mp: 60, fetch: 23, enemy: 62 }).win, 12);
  expect(charts[0].points.at(-1).label).toBe('82–83');
});

test.each([
  // 35 is within 60%, and 71 over 40%.
  ['mp=14&fetch=10&enemy=12&faces=35,2,71', ['14', '10', '10', undefined]],
  // Half a round changes nothing yet.
  ['mp=14&fetch=10&enemy=12&faces=35,2', ['14', '10', '12', undefined]],
  ['mp=14&fetch=10&enemy=4&faces=10,3,99,20,2,3,1', ['14', '9', '0', 'Won']],
  ['mp=4&pow=16&fetch=20&enemy=14', ['16', '8', '14', undefined]],
  ['mp=0&pow=16&fetch=3&enemy=14&faces=99,1,3', ['0', '0', '14', 'Lost']],
  ['mp=20&pow=12&fetch=1&enemy=20&faces=51,50,3', ['18', '0', '20', undefined]],
  ['mp=1&enemy=3&mastery=2&defense=1&faces=50,1,50,1', ['0', '0', '0', 'Neither wins']],
  ['mp=1&enemy=1&faces=50,1,99,50', [undefined, undefined, undefined, undefined]],
])('%s is played', (query, wanted) => {
  const { shown } = open(`spirit-combat?${query}`);
  expect([shown['mp-now'], shown['fetch-now'], shown['enemy-now'], shown.result]).toEqual(wanted);
});

test('the odds are those from here on', () => {
  // Both sides are down to 1 MP.
  const { shown } = open('spirit-combat?mp=3&enemy=3&faces=50,2,50,2');
  expect(shown).toMatchObject({ win: '33.3%', lose: '33.3%', rounds: '1.3' });
  expect(open('spirit-combat?mp=1&enemy=1&faces=50,1,99').shown).toMatchObject({ win: '100.0%', rounds: '0' });
});

test('Roll plays one round, and nothing once the fight is over', () => {
  const fight = new CalculatorPage('spirit-combat?mp=2&enemy=2').roll('faces', [99, 99, 1]);
  expect(fight.filled.faces).toBe('99, 99');
  expect(fight.roll('faces', [1, 3, 99]).roll('faces', [1, 1, 1, 1]).filled.faces).toBe('99, 99, 1, 3, 99');
  const { dice } = fight.answer.fields.faces;
  expect([[99, 99, 1, 3, 99], [99, 99, 1], [99, 99], []].map((faces) => lastRoundStart(dice, faces))).toEqual([
    2, 2, 0, 0,
  ]);
});

test('fights played with seeded dice agree with the exact odds', () => {
  const [sides, rollDie, count] = [
    { mp: 4, pow: 9, fetch: 8, defense: 1, mastery: 1, enemy: 13 },
    seededDice(77),
    4000,
  ];
  const played = Array.from({ length: count }, () =>
    rollOut(fightDice(sidesOf(sides)), rollDie).map(({ face }) => face),
  );
  const wins = played.filter((faces) => playFight({ ...sidesOf(sides), faces }).result === 'won').length;
  expect(Math.abs(wins / count - spiritCombat(sides).win)).toBeLessThan(4 * Math.sqrt(0.25 / count));
});
