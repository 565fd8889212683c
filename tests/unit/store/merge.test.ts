import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCopies } from '../../../src/browser/store/copies';
import { describeChange } from '../../../src/browser/store/describe';
import { EMPTY } from '../../../src/lib/game-table/table';
import { merged } from '../../../src/browser/store/merge';

const data = JSON.parse(readFileSync('tests/fixtures/format-1.json', 'utf8'));
const noted = (note) => ({ ...data, kept: [{ ...data.kept[0], note }] });
const notes = ({ kept }) => kept.map(({ title, note }) => `${title}: ${note}`);

const unknown = { time: 200, copies: new Map() };
/** A file of this time, on a device that exported `data` at time 100. */
const since = (time) => ({ time, copies: withCopies(new Map(), data, 100) });

test('the same file twice adds nothing, whatever the order of its fields', () => {
  const reordered = { ...data, named: [{ ...data.named[0], values: { spirit: 'hellion', skill: '90' } }] };
  expect(merged(EMPTY, data, unknown)).toEqual(data);
  expect(merged(data, reordered, unknown)).toEqual(data);
});

test('a later copy updates an entry, and an older one changes nothing', () => {
  expect(merged(data, noted('Later'), since(200))).toEqual(noted('Later'));
  expect(merged(data, noted('Older'), since(50))).toEqual(data);
});

test('an old export does not take back an edit, however late it was downloaded', () => {
  expect(merged(noted('Mine'), data, since(900))).toEqual(noted('Mine'));
});

test('an old export brings back a deleted entry only when asked to', () => {
  const mine = { ...data, kept: [] };
  expect(merged(mine, data, since(100))).toEqual(mine);
  expect(merged(mine, data, { ...since(100), restores: true })).toEqual(data);
});

test('where both copies have changed both stay, marked, and only once', () => {
  const both = merged(noted('Mine'), noted('Theirs'), since(200));
  expect(notes(both)).toEqual(['Dice: Mine', 'Dice (imported): Theirs']);
  expect(both.kept[1].id).not.toBe(both.kept[0].id);
  expect(merged(both, noted('Theirs'), since(200))).toEqual(both);
});

test('sets of inputs never share a name, nor outgrow its limit', () => {
  const set = (id, name) => ({ id, tool: 'rarity', name, values: { skill: id } });
  const long = 'x'.repeat(60);
  const mine = { ...EMPTY, named: [set('1', 'Bo'), set('2', 'Bo (imported)'), set('3', long)] };
  const { named } = merged(mine, { ...EMPTY, named: [set('4', 'bo'), set('5', long)] }, unknown);
  expect(named.slice(3).map(({ name }) => name)).toEqual(['bo (imported 2)', `${'x'.repeat(49)} (imported)`]);
});

test('the reader’s own ruling stands', () => {
  const { switches } = merged(data, { ...data, switches: { 'extra-sp': 'current', research: 'threshold' } }, unknown);
  expect(switches).toEqual({ 'rarity-from': 'list', 'extra-sp': 'old', research: 'threshold' });
});

test('a change is told by what differs', () => {
  const after = { ...noted('New'), pins: [], switches: { ...data.switches, research: 'threshold' } };
  expect(describeChange(data, after)).toBe('1 ruling added; 1 kept result updated; 3 pins removed');
  expect(describeChange(data, structuredClone(data))).toBe('');
});
