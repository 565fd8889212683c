// A form with a character in it, as it is filled in.
import { expect, it } from 'vitest';
import { toQuery } from '../../../src/lib/calculator/link';
import { SheetPage } from '../../support/forms';
import { played } from '../../support/play';

const opened = (game, action, ...edits) =>
  edits.flatMap(Object.entries).reduce((page, edit) => page.type(...edit), new SheetPage(game).open(action));

const proposed = (page) => page.proposal;
const bryn = played(
  'druid?name=Bryn&drl=4&sp-total=40&ip=17',
  'learn?name=Tangle&level=2&cycle=sered',
  'media?cycle=sered&harvest=sickle',
);
const [spell, sprig] = bryn.entries;

it('marks what is the character’s, and offers it back once it is typed over', () => {
  const fieldOf = (page) => page.answer.fields.drl;
  expect(fieldOf(opened(bryn, 'throw')).filledBy).toBe('Bryn');
  const typed = opened(bryn, 'throw', { drl: '' }, { drl: '9' });
  expect(fieldOf(typed).note).toBe('Bryn’s: 4');
  expect(fieldOf(typed).filledBy).toBeUndefined();
  expect(fieldOf(typed.offer(typed.overrides[0])).filledBy).toBe('Bryn');
  expect(opened(bryn, 'throw', { drl: '' }).answer.values.drl).toBe('');
});

it('gives a link of plain values, with no spell or sprig in it', () => {
  const attempt = opened(bryn, 'throw', { spell }, { sprig }, { roll: '11' });
  expect(toQuery(attempt.calculator, attempt.answer.values)).toBe('?drl=4&level=2&medium=3&roll=11');
  expect(proposed(attempt).label).toBe('Cast: −3 SP, −15 IP, the privet withers');
});

it('refuses before the roll what cannot be paid, and offers the most that can', () => {
  expect(proposed(opened(bryn, 'throw', { level: '3' }))).toMatchObject({
    impossible: 'This takes 20 IP, and Bryn has 17.',
    remedy: { values: { sp: '3' } },
  });
  expect(proposed(opened(bryn.and('set?ip=4'), 'throw', { level: '3' })).remedy.action).toBe('instress');
});

it('puts a trait that the sheet lacks on it, and never one that it has', () => {
  const { label, traits } = proposed(opened(bryn, 'instress', { culture: 'seas', subject: 'fish', drl: '10' }));
  expect(label).toBe('Instress: +8 IP, Culture Seas goes on the sheet');
  expect(traits.effects).toEqual([{ do: 'set', values: { culture: 'seas' } }]);
});

it('writes only what was changed in a form by hand', () => {
  expect(proposed(opened(bryn.and('adjust?ip=1/3'), 'set', { drl: '4.5' })).entry.effects).toEqual([
    { do: 'set', values: { drl: '9/2' } },
  ]);
});
