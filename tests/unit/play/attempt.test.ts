// A form with a character in it, as it is filled in.
import { expect, it } from 'vitest';
import { evaluate } from '../../../src/lib/calculator/calculator';
import { toQuery } from '../../../src/lib/calculator/link';
import { actorOf } from '../../../src/lib/play/acting';
import { attemptOf, givenAfter, givenNext, playedCalculator, proposeAttempt } from '../../../src/lib/play/attempt';
import { GAMES } from '../../../src/lib/play/games';
import { replay } from '../../../src/lib/play/replay';
import { played } from '../../support/play';

function opened({ character }, action, ...edits) {
  const { system, actions } = GAMES.get(character.system);
  const actor = actorOf(system, replay(system, character.entries).state);
  const edit = (attempt, changes) =>
    attemptOf(attempt.action, actor, givenAfter(attempt, { ...attempt.values, ...changes }));
  return edits.reduce(edit, attemptOf(actions[action], actor, {}));
}

const proposed = (attempt) => proposeAttempt(attempt, attempt.values, 'entry');
const bryn = played(
  'druid?name=Bryn&drl=4&sp-total=40&ip=17',
  'learn?name=Tangle&level=2&cycle=sered',
  'media?cycle=sered&harvest=sickle',
);
const [spell, sprig] = bryn.entries;

it('marks what is the character’s, and offers it back once it is typed over', () => {
  const fieldOf = (attempt) => evaluate(playedCalculator(attempt), attempt.values).fields.drl;
  expect(fieldOf(opened(bryn, 'throw')).filledBy).toBe('Bryn');
  const typed = opened(bryn, 'throw', { drl: '' }, { drl: '9' });
  expect(fieldOf(typed)).toMatchObject({ offer: { values: { drl: '4' } } });
  expect(fieldOf(typed).filledBy).toBeUndefined();
  expect(opened(bryn, 'throw', { drl: '' }).values.drl).toBe('');
});

it('gives a link of plain values, with no spell or sprig in it', () => {
  const attempt = opened(bryn, 'throw', { spell }, { sprig }, { roll: '11' });
  expect(toQuery(attempt.calculator, attempt.values)).toBe('?drl=4&level=2&medium=3&roll=11');
  expect(proposed(attempt).label).toBe('Cast: −3 SP, −15 IP, the privet withers');
});

it('lets a chosen spell bring its own level, and keeps only the spell for the next roll', () => {
  const attempt = opened(bryn, 'throw', { level: '7' }, { spell }, { sprig, roll: '11', drl: '9', sp: '2' });
  expect(attempt.values.level).toBe('2');
  expect(givenNext(attempt)).toEqual({ spell });
});

it('refuses before the roll what cannot be paid, and offers the most that can', () => {
  expect(proposed(opened(bryn, 'throw', { level: '3' }))).toMatchObject({
    impossible: 'This takes 20 IP, and Bryn has 17.',
    remedy: { values: { sp: '3' } },
  });
  expect(proposed(opened(bryn.and('set?ip=4'), 'throw', { level: '3' })).remedy.action).toBe('instress');
});

it('puts a trait that the sheet lacks on it, and never one that it has', () => {
  const { label, entry } = proposed(opened(bryn, 'instress', { culture: 'seas', subject: 'fish', drl: '10' }));
  expect(label).toBe('Instress: +8 IP, Culture Seas goes on the sheet');
  expect(entry.effects[0]).toEqual({ do: 'set', values: { culture: 'seas' } });
});

it('writes only what was changed in a form by hand', () => {
  expect(proposed(opened(bryn.and('adjust?ip=1/3'), 'set', { drl: '4.5' })).entry.effects).toEqual([
    { do: 'set', values: { drl: '9/2' } },
  ]);
});
