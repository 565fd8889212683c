import { expect, test } from 'vitest';
import { whyNotKept } from '../../../src/components/cards/keepable';
import { DECLARATIONS } from '../../../src/lib/systems';
import { GAMES } from '../../../src/lib/systems';
import { traitsIn } from '../../../src/lib/play/traits';
import { open } from '../../support/calculators';
import { CalculatorPage } from '../../support/forms';

const obstacle = (answer) => whyNotKept(answer, answer);

test.each([
  ['dice?dice=2d6', /^Roll first/],
  ['rarity?spirit=ghost&skill=60', /^Roll first/],
  ['debt?tier=minor', /^Roll first/],
  ['dice?dice=2d6&faces=3', /waiting for/],
  ['dice?dice=2d6&faces=3,9', /^Check /],
  ['rarity?spirit=ghost&skill=lots&roll=10', /^Check Skill/],
  ['throw?level=3&roll=10', /waiting for/],
])('%s cannot be kept', (link, why) => {
  expect(obstacle(open(link))).toMatch(why);
});

test.each(['dice?dice=2d6&faces=3,4', 'debt?tier=minor&faces=3', 'supplication?attitude=neutral&total=7'])(
  '%s can be kept',
  (link) => expect(obstacle(open(link))).toBeUndefined(),
);

test.each([...DECLARATIONS.keys()])('the example of %s can be kept once its dice are rolled', (name) => {
  const sitting = new CalculatorPage(name);
  const rolls = Object.entries(sitting.calculator.inputs).filter(([, { control }]) => /faces|total/.test(control.kind));
  let turn = 0;
  for (let round = 0; round < 100 && obstacle(sitting.answer); round++) {
    for (const [input] of rolls) sitting.roll(input, (sides) => ((turn += 7) % sides) + 1);
  }
  expect(obstacle(sitting.answer)).toBeUndefined();
});

test('a new character takes a calculator’s traits by declaration, never by name', () => {
  const { actions } = GAMES.get('druid');
  expect(traitsIn(actions, 'instress', { drl: '3,2', chmod: '', culture: 'woodlands', times: '4' })).toEqual({
    drl: '3,2',
    culture: 'woodlands',
  });
  expect(traitsIn(actions, 'summon-spirit', { sp: '4', ip: '20' })).toEqual({});
});
