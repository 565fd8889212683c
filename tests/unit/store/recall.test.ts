import { expect, test } from 'vitest';
import calculator from '../../../src/lib/druid/calculators/throw';
import { recalled, valuesToName } from '../../../src/components/saved/recall';

const state = (values) => ({ name: 'throw', calculator, values });
const named = (values, chosen) => ({ values: valuesToName(state(values), chosen) });
const after = (now, chosen, all) =>
  Object.fromEntries(Object.entries({ ...now.values, ...recalled(now, chosen, all) }).filter(([, text]) => text));

test('a whole set recalls the very same inputs, with no roll, under the switches in use', () => {
  const ailsa = named({ drl: '7', level: '3', roll: '9' }, ['drl', 'level']);
  const now = state({ drl: '2', medium: '4', roll: '11', 'extra-sp': 'old' });
  expect(after(now, ailsa, [ailsa])).toEqual({ drl: '7', level: '3', 'extra-sp': 'old' });
});

test('a partial set leaves the task alone, and inherits nothing from another character', () => {
  const ailsa = named({ drl: '7', fluency: '70', level: '3' }, ['drl', 'fluency']);
  const bran = named({ drl: '2', level: '1' }, ['drl']);
  const now = state({ drl: '7', fluency: '70', level: '5' });
  expect(after(now, bran, [ailsa, bran])).toEqual({ drl: '2', level: '5' });
});

test('a partial set inherits nothing from a whole one', () => {
  const elder = named({ drl: '6', fluency: '90', 'char-plus': '3' }, ['drl', 'fluency', 'char-plus']);
  const novice = named({ drl: '2', fluency: '40', level: '2' }, ['drl', 'fluency']);
  const now = state({ ...elder.values, level: '2' });
  expect(after(now, novice, [elder, novice])).toEqual({ drl: '2', fluency: '40', level: '2' });
});
