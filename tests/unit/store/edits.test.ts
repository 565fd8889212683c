import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reverted, without, withPinMoved } from '../../../src/lib/game-table/changes';
import { EMPTY } from '../../../src/lib/game-table/table';
import { readLayout } from '../../../src/lib/game-table/layout';

const data = JSON.parse(readFileSync('tests/fixtures/format-1.json', 'utf8'));
const order = ({ pins }) => pins.map(({ id }) => id).join(' ');
const later = { id: 'p4', kind: 'rule', ref: 'shaman/nodes' };

test('a pin swaps with its neighbour, and stays put at either end', () => {
  expect(order(withPinMoved(data, 'p2', -1))).toBe('p2 p1 p3');
  expect(order(withPinMoved(data, 'p1', -1))).toBe('p1 p2 p3');
  expect(order(withPinMoved(data, 'p3', 1))).toBe('p1 p2 p3');
  expect(order(withPinMoved(data, 'gone', 1))).toBe('p1 p2 p3');
});

test('undoing a delete restores its place and keeps what was done since', () => {
  const after = without(data, 'pins', 'p2');
  const now = { ...after, pins: [...after.pins, later], switches: { research: 'threshold' } };
  expect(reverted(now, data, after)).toEqual({ ...now, pins: [...data.pins, later] });
});

test('undoing a replacement brings everything back', () => {
  const after = { ...EMPTY, pins: [{ ...later, id: 'p1' }], switches: { research: 'threshold' } };
  expect(reverted(after, data, after)).toEqual(data);
});

test('undoing a note keeps a tick that was made since', () => {
  const withKept = (fields) => ({ ...data, kept: [{ ...data.kept[0], ...fields }] });
  expect(reverted(withKept({ note: 'New', done: false }), data, withKept({ note: 'New' }))).toEqual(
    withKept({ done: false }),
  );
});

test('a layout link is read in any case, escaped or not', () => {
  const keys = ['calculator:dice', 'rule:shaman/nodes'];
  expect(readLayout('?pins=calculator:dice,rule:shaman/nodes')).toEqual(keys);
  expect(readLayout('?x=1&pins=Calculator%3Adice%2C+rule%3Ashaman%2Fnodes,')).toEqual(keys);
});
