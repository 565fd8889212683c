import { expect, test } from 'vitest';
import { open } from '../../support/calculators';

const typed = (tool, values) => open(`${tool}?${new URLSearchParams(values)}`);

test.each([
  ['/r 2d6+1', '3', '13', '8'],
  ['/roll 1d20', '1', '20', '10.5'],
  ['!roll 2d6 # debt', '2', '12', '7'],
  ['[[1d6]]', '1', '6', '3.5'],
  ['/r [[ 2W6 + 1 ]]', '3', '13', '8'],
  // 15,869 pips over 1,296 throws.
  ['4d6d1', '3', '18', '12.24'],
  ['4d6 d1', '3', '18', '12.24'],
  ['W%', '1', '100', '50.5'],
  ['d%>=51', '0', '1', '0.5'],
  ['(2d6+6)*2', '16', '36', '26'],
  ['3 x (1d4-1)', '0', '9', '4.5'],
  ['7d10>=7', '0', '7', '2.8'],
  ['/r 7d10t7 # pool', '0', '7', '2.8'],
  ['3d6>=1', '3', '3', '3'],
])('dice typed as %s', (dice, min, max, mean) =>
  expect(typed('dice', { dice }).shown).toMatchObject({ min, max, mean }),
);

test.each([
  ['3d6!', /^Exploding/],
  ['3d6e6', /^Exploding/],
  ['3d6e', /^Exploding/],
  ['7d10<=3', /^Only high faces/],
  ['4d6r1', /^Rerolls/],
  ['7d10>7', />=7 or >=8/],
  ['7d10>=11', /1 to 10/],
  ['2d6+1d4>=3', /one group/],
  ['(2d6)*0', /^Multiply/],
])('dice typed as %s are refused, with the cause', (dice, cause) => {
  expect(typed('dice', { dice }).fields.dice.error).toMatch(cause);
});

test('a link that ends in the mark for exploding dice does not lose it', () => {
  expect(open('dice?dice=3d6!').refused).toEqual(['dice']);
  expect(open('dice?dice=3d6.').shown.mean).toBe('10.5');
});

test('counted dice are rolled, have exact odds and offer the Exalted pool', () => {
  const { shown, fields, leads } = typed('dice', { dice: '3d10>=7', faces: '10,6,7', target: '3' });
  // 0.4³.
  expect(shown).toMatchObject({ total: '2', odds: '6.4%' });
  expect(fields.dice.note).toBe('Read as 3 dice of 10 sides, counting each that shows 7 or more');
  expect(leads).toMatchObject([{ tool: 'pool', values: { pool: '3', faces: '10,6,7' } }]);
});

test('a spirit’s dice cannot be counted', () => {
  expect(typed('rarity', { dice: '3d6>=4', rarity: 'common' }).refused).toEqual(['dice']);
});

test.each([
  ['60+9', '69%'],
  ['60% + 20% − 11%', '69%'],
  ['70-1', '69%'],
  ['60+', undefined],
  ['60 9', undefined],
  ['9-60', undefined],
  ['60++9', undefined],
])('a skill typed as %s', (skill, chance) => expect(typed('skill-roll', { skill }).shown.chance).toBe(chance));

test('a decimal field adds too, but does not take 1-1/2 for a half', () => {
  // Twice the DrL, less the level.
  expect(typed('throw', { drl: '4+0,5', level: '2' }).shown.plus).toBe('+7');
  expect(typed('throw', { drl: '4', level: '2', seconds: '1-1/2' }).refused).toEqual(['seconds']);
});
