import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spiritCombat } from '../../../src/lib/shaman/spirit-combat';
import { open } from '../../support/calculators';

/** Follows every roll of every round, with each shaman and fetch as separate pools. */
function bruteForce(a, b) {
  const toppedUp = ({ mp, pow }, own, spare) => {
    const drawn = Math.min(spare, Math.max(mp, pow) - own);
    return [own + drawn, spare - drawn];
  };
  const drains = (side, score, against) => {
    const chance = Math.min(95, Math.max(5, 50 + 5 * (score - against))) / 100;
    return [[0, 1 - chance], ...[1, 2, 3].map((face) => [face + side.mastery, chance / 3])];
  };
  const known = new Map();
  function from([ownA, spareA], [ownB, spareB]) {
    if (ownA <= 0 || ownB <= 0) return { win: Number(ownA > 0), lose: Number(ownB > 0), rounds: 0 };
    const key = [ownA, spareA, ownB, spareB].join();
    if (known.has(key)) return known.get(key);
    const [scoreA, scoreB] = [Math.max(ownA, 3 * a.defense), Math.max(ownB, 3 * b.defense)];
    const sums = { win: 0, lose: 0, rounds: 1 };
    let repeats = 0;
    for (const [dealt, first] of drains(a, scoreA, scoreB)) {
      for (const [taken, second] of drains(b, scoreB, scoreA)) {
        if (dealt + taken === 0) repeats = first * second;
        else {
          const next = from(toppedUp(a, ownA - taken, spareA), toppedUp(b, ownB - dealt, spareB));
          for (const name in sums) sums[name] += first * second * next[name];
        }
      }
    }
    for (const name in sums) sums[name] /= 1 - repeats;
    return known.set(key, sums).get(key);
  }
  return from(toppedUp(a, a.mp, a.fetch), toppedUp(b, b.mp, b.fetch));
}

test('the odds of a duel agree with brute force', () => {
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const side = fc.record({ mp: upTo(20, 1), pow: upTo(20, 1), fetch: upTo(20), defense: upTo(5), mastery: upTo(4) });
  const property = fc.property(side, side, (shaman, enemy) => {
    const [exact, counted] = [spiritCombat({ shaman, enemy }), bruteForce(shaman, enemy)];
    for (const name in counted) expect(exact[name], name).toBeCloseTo(counted[name], 9);
  });
  fc.assert(property, { seed: 19, numRuns: 150 });
});

test('a round of a duel drains each side’s fetch first', () => {
  // 14 against 12 is 60%, and drains 3. The rival hits at 40%, for 1 + 2.
  const { shown } = open('spirit-combat?mp=14&fetch=10&enemy=12&enemy-fetch=4&enemy-mastery=2&faces=60,3,40,1');
  expect(shown).toMatchObject({ 'mp-now': '14', 'fetch-now': '7', 'enemy-now': '12', 'enemy-fetch-now': '1' });
});

test('a rival at 0 MP fights on only with a fetch and a POW', () => {
  expect(open('spirit-combat?mp=14&enemy=0&enemy-fetch=9&enemy-pow=6').shown['enemy-now']).toBe('6');
  expect(open('spirit-combat?mp=14&enemy=0&enemy-fetch=9').refused).toEqual(['enemy']);
});
