import { expect, test } from 'vitest';
import { resistanceChance } from '../../../src/lib/shaman/resistance';
import { gradeBands, gradeLimits, skillRoll } from '../../../src/lib/shaman/skill-roll';

/** The parent game's rule, roll by roll and in whole numbers. */
function gradeByTheBook(chance, roll) {
  const nearest = (top, bottom) => Math.max(1, Math.floor((2 * top + bottom) / (2 * bottom)));
  if (roll >= 96 || (roll > 5 && roll > chance)) {
    return roll > 100 - Math.min(5, nearest(100 - chance, 20)) ? 'fumble' : 'failure';
  }
  if (roll <= nearest(chance, 20)) return 'critical';
  return roll <= nearest(chance, 5) ? 'special' : 'success';
}

test('every roll is graded as the parent game grades it, and the bands count those rolls', () => {
  const rolls = Array.from({ length: 100 }, (_, index) => index + 1);
  for (const chance of [-150, ...Array.from({ length: 125 }, (_, index) => index - 5), 250, 480, 2000]) {
    const grades = rolls.map((roll) => gradeByTheBook(chance, roll));
    expect(rolls.map((roll) => skillRoll({ chance, roll }).grade)).toEqual(grades);
    for (const { grade, odds } of gradeBands(gradeLimits(chance))) {
      expect(odds).toBe(grades.filter((each) => each === grade).length / 100);
    }
  }
});

test('a d100 cannot roll 0 or 101', () => {
  for (const roll of [0, 101]) expect(() => skillRoll({ chance: 50, roll })).toThrow(RangeError);
});

test.each([
  [12, 12, 50],
  [14, 20, 20],
  [20, 11, 95],
  [30, 1, 95],
  [1, 30, 5],
])('%i against %i is %i%%', (active, passive, chance) => expect(resistanceChance(active, passive)).toBe(chance));
