import { expect, test } from 'vitest';
import { rollOut } from '../../../src/lib/dice';
import { nextNodeDie, rollNode } from '../../../src/lib/shaman/nodes';
import { open } from '../../support/calculators';
import { seededDice } from '../../support/dice';

test.each([
  ['6,9,4', 'Other Rune, Plant'],
  ['6%209%204', 'Other Rune, Plant'],
  ['8,1,8,4,7,6,10,4', 'Sky subrune, Local element, Other Rune, Plant'],
  ['3,6,6,1,1,5', 'Beast, Beast, Spirit'],
  ['1,8,6', 'Local element subrune'],
  ['8,8,2,1,2,2,5,3,2', 'Change, Stasis, Earth, Chaos'],
  ['4,7,0', 'Local element, Other Rune'],
  ['6,9,4&names=Dragonewt', 'Dragonewt, Plant'],
  ['7,8,4,9,3&names=,%20Moon', 'Sky subrune, Moon, Man'],
])('%s is %s', (rolls, runes) => expect(open(`node?rolls=${rolls}`).shown.runes).toBe(runes));

test('the trail of Badthumb’s rolls', () => {
  expect(open('node?rolls=6,9,4').working.map(({ text, value }) => [text, value])).toEqual([
    ['Overall: 6 on the d8', 'Roll Power and Form'],
    ['Power: 9 on the d10', 'Other Rune'],
    ['Form: 4 on the d6', 'Plant'],
  ]);
});

test.each([
  ['', 'd8 for Overall', undefined],
  ['6', 'd10 for Power', undefined],
  ['6,5', 'd6 for Form', 'Life'],
  ['1,8', 'd6 for Subrune', undefined],
])('after "%s" it asks for the %s', (rolls, next, soFar) => {
  const { shown } = open(`node?rolls=${rolls}`);
  expect([shown.runes, shown.next, shown['so-far']]).toEqual([undefined, next, soFar]);
});

test.each([
  ['rolls=9', 'rolls'],
  ['rolls=3,7', 'rolls'],
  ['rolls=6,9,4,1', 'rolls'],
  [`rolls=${Array(201).fill(8)}`, 'rolls'],
  ['rolls=6,9,4&names=Moon,Luck', 'names'],
])('%s is refused', (query, input) => {
  const { shown, refused } = open(`node?${query}`);
  expect([shown.runes, refused]).toEqual([undefined, [input]]);
});

test('200 rolls are allowed', () => {
  const { shown } = open(`node?rolls=3,${Array(99).fill(6)},${Array(100).fill(4)}`);
  expect(shown.runes).toBe(Array(100).fill('Plant').join(', '));
});

test('a node rolled out is settled, and has a Rune', () => {
  const rollDie = seededDice(7);
  for (let count = 0; count < 200; count++) {
    const { runes, next } = rollNode({ faces: rollOut(nextNodeDie, rollDie).map(({ face }) => face) });
    expect(next).toBeUndefined();
    expect(runes.length).toBeGreaterThan(0);
  }
});
