import { expect, test } from 'vitest';
import { recallChanges, valuesToSave } from '../../../src/lib/calculator/recall';
import { CalculatorPage } from '../../support/forms';

function named(link, ...ticked) {
  const { calculator, filled } = new CalculatorPage(link);
  return valuesToSave(calculator, filled, ticked);
}
const recall = (form, set) => form.offer({ label: 'Recall', values: recallChanges(form.calculator, set) });
const after = (link, set) => recall(new CalculatorPage(link, { fromInside: true }), set).filled;

test('a whole set recalls the very same inputs, with no roll, under the switches in use', () => {
  const ailsa = named('throw?drl=7&level=3&roll=9', 'drl', 'level');
  const form = new CalculatorPage('throw?drl=2&medium=4&roll=11&target=20&extra-sp=old');
  expect(recall(form, ailsa).filled).toEqual({ drl: '7', level: '3', 'extra-sp': 'old' });
});

test('a partial set leaves the task alone, and inherits nothing from another character', () => {
  const bran = named('throw?drl=2&level=1', 'drl');
  expect(after('throw?drl=7&fluency=70&level=5&target=20', bran)).toEqual({ drl: '2', level: '5', target: '20' });
});

test('a character with no fetch has none after one whose fetch was changed', () => {
  const ana = named('spirit-combat?mp=15&fetch=10&enemy=12', 'mp', 'fetch', 'enemy');
  const cy = named('spirit-combat?mp=11&enemy=12', 'mp');
  const form = recall(new CalculatorPage('spirit-combat'), ana).type('fetch', '7');
  expect(recall(form, cy).filled).toEqual({ mp: '11', enemy: '12' });
});

test('an unticked input is left alone, whatever its lifetime', () => {
  expect(after('spirit-combat?mp=3&fetch=7', named('spirit-combat?mp=11&fetch=2&enemy=9', 'mp', 'enemy')).fetch).toBe(
    '7',
  );
});

test('a set that was saved with no blanks is a whole character', () => {
  expect(after('spirit-combat?mp=15&fetch=7&enemy=12', { mp: '11' })).toEqual({ mp: '11', enemy: '12' });
});
