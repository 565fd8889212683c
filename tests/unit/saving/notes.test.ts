import { describe, expect, test } from 'vitest';
import { noteChange } from '../../../src/lib/game-table/card-uses';
import { cardOf } from '../../../src/lib/game-table/cards';
import { CalculatorPage } from '../../support/forms';

const note = (kind, values) => cardOf({ id: 'n', kind, name: 'A note', values });
const use = (form, card) => form.change(noteChange(form.calculator, card));
const after = (link, card) => use(new CalculatorPage(link, { fromInside: true }), card).filled;

test('a note brings back its own inputs and no others, under the rulings in use', () => {
  expect(after('throw?drl=2&medium=4&roll=11&target=20&extra-sp=old', note('note', 'drl=7&level=3'))).toEqual({
    drl: '7',
    level: '3',
    'extra-sp': 'old',
  });
});

describe('inputs that were named in format 1 or 2', () => {
  test('leave the task alone, and inherit nothing from another character', () => {
    expect(after('throw?drl=7&fluency=70&level=5&target=20', note('inputs', 'drl=2'))).toEqual({
      drl: '2',
      level: '5',
      target: '20',
    });
  });

  test('empty what was saved as blank, and leave what was not ticked', () => {
    const link = 'spirit-combat?mp=3&fetch=7&enemy=12';
    expect(after(link, note('inputs', 'mp=11&fetch='))).toEqual({ mp: '11', enemy: '12' });
    expect(after(link, note('inputs', 'mp=11&pow='))).toEqual({ mp: '11', fetch: '7', enemy: '12' });
  });

  test('are a whole character if they have no blanks', () => {
    expect(after('spirit-combat?mp=15&fetch=7&enemy=12', note('inputs', 'mp=11'))).toEqual({ mp: '11', enemy: '12' });
  });
});
