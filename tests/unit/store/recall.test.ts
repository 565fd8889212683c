import { expect, test } from 'vitest';
import calculator from '../../../src/lib/druid/calculators/throw';
import { recalled, valuesToName } from '../../../src/components/saved/recall';

const standing = (values) => ({ name: 'throw', calculator, values });
const named = (values, chosen) => ({ values: valuesToName(standing(values), chosen) });
const filled = (values) => Object.fromEntries(Object.entries(values).filter(([, text]) => text));

test('a whole set recalls the very same inputs, with no roll, under the switches in use', () => {
  const ailsa = named({ drl: '7', level: '3', roll: '9' }, ['drl', 'level']);
  const now = standing({ drl: '2', medium: '4', roll: '11', 'extra-sp': 'old' });
  expect(filled(recalled(now, ailsa, [ailsa]))).toEqual({ drl: '7', level: '3', 'extra-sp': 'old' });
});

test('a partial set leaves the task alone, and inherits nothing from another character', () => {
  const ailsa = named({ drl: '7', fluency: '70', level: '3' }, ['drl', 'fluency']);
  const bran = named({ drl: '2', level: '1' }, ['drl']);
  const now = standing({ drl: '7', fluency: '70', level: '5' });
  expect(filled(recalled(now, bran, [ailsa, bran]))).toEqual({ drl: '2', level: '5' });
});
