import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY } from '../../../src/lib/game-table/table';
import { checkChange, parseStored } from '../../../src/browser/store/parse';

const text = readFileSync('tests/fixtures/format-1.json', 'utf8');
const fixture = JSON.parse(text);
const changed = (changes) => JSON.stringify({ ...fixture, ...changes });

test('format 1 opens whole', () => {
  expect(parseStored(text, 'It')).toEqual({ data: fixture });
});

test('a time may carry an offset', () => {
  const kept = [{ ...fixture.kept[0], at: '2026-03-02T01:00:00+05:30' }];
  expect(parseStored(changed({ kept }), 'It').data.kept).toEqual(kept);
});

test('an empty store is valid', () => {
  expect(parseStored(JSON.stringify(EMPTY), 'It')).toEqual({ data: EMPTY });
});

test.each([
  ['cut short', text.slice(0, 200), 'corrupt', 'not valid JSON'],
  ['another program’s', '{"version":7}', 'corrupt', 'not Spirit Codex data'],
  ['null', 'null', 'corrupt', 'not Spirit Codex data'],
  ['newer', changed({ version: 2, pins: 'changed' }), 'newer', 'format 2'],
  ['lacking a list', changed({ kept: undefined }), 'corrupt', 'kept is missing'],
  ['with an unknown field', changed({ notes: [] }), 'corrupt', 'notes is not a known field'],
  ['with one id twice', changed({ pins: [fixture.pins[0], fixture.pins[0]] }), 'corrupt', 'pins has an id twice'],
  [
    'with a 7 on a d6',
    changed({ rolls: [{ ...fixture.rolls[0], dice: [{ sides: 6, face: 7 }] }] }),
    'corrupt',
    'rolls.0.dice.0',
  ],
  [
    'linking off the site',
    changed({ rolls: [{ ...fixture.rolls[1], page: '//example.org' }] }),
    'corrupt',
    'rolls.0.page',
  ],
  [
    'with a time in another form',
    text.replace('01T19:30', '01 19:30'),
    'corrupt',
    'kept.0.at is not a time in the form',
  ],
  ['over 1 MB', text.padEnd(1_000_001), 'oversized', '1 MB'],
])('data that is %s is refused with the cause', (_, given, cause, words) => {
  expect(parseStored(given, 'It')).toEqual({ fault: { cause, message: expect.stringContaining(words) } });
});

test('a change keeps the lists that it left alone, and is checked in the rest', () => {
  const pins = [{ ...fixture.pins[0], values: { skill: '5', mp: undefined } }];
  const checked = checkChange(fixture, { ...fixture, pins });
  expect(checked.data.kept).toBe(fixture.kept);
  expect(checked.data.pins[0].values).toStrictEqual({ skill: '5' });
  expect(JSON.parse(checked.text)).toEqual({ ...fixture, pins });
  expect(checkChange(fixture, { ...fixture, pins: [...pins, ...pins] }).fault.message).toContain('has an id twice');
});

test('a change is measured with the lists that it left alone', () => {
  const before = { ...fixture, kept: [{ ...fixture.kept[0], title: 'x'.repeat(600_000) }] };
  const rolls = [{ ...fixture.rolls[0], title: 'x'.repeat(400_000) }];
  expect(checkChange(before, { ...before, rolls }).fault.cause).toBe('oversized');
});
