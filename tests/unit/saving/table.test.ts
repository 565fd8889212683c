import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  describeChange,
  movingPin,
  pinning,
  removeCard,
  removePin,
  savingCard,
} from '../../../src/lib/game-table/changes';
import { changesSince } from '../../../src/lib/game-table/format-1';
import { newPin, readLayout } from '../../../src/lib/game-table/layout';
import { table } from '../../support/table';

const FILE = JSON.parse(readFileSync('tests/fixtures/format-1.json', 'utf8'));
const noted = (note) => ({ ...FILE, kept: [{ ...FILE.kept[0], note }] });

const migrated = table().write(changesSince(undefined, FILE, table().state));
const [card, NOTE] = ['result-k1', FILE.kept[0].note];
const editCard = (id, values) => ({ do: 'edit', list: 'cards', id, values });
const results = ({ cards }) => cards.filter(({ isPartial }) => !isPartial);
const order = ({ pins }) => pins.map(({ id }) => id).join(' ');
// The first line of a kept result's note is its card's name.
const notes = (copy) =>
  results(copy)
    .map(({ name }) => name)
    .toSorted();

it.each([migrated, table().imports(FILE)])('holds all of format 1: %#', ({ switches, pins, cards }) => {
  const [{ at, tool, values, lines, deadline, done }] = FILE.kept;
  expect({ switches, pins, cards }).toMatchObject({
    switches: FILE.switches,
    pins: FILE.pins,
    cards: [
      { kind: 'note', name: NOTE, at, tool, values, lines, deadline, done },
      { kind: 'note', name: 'Grey Åsa', tool: 'rarity', values: FILE.named[0].values },
    ],
  });
});

it('keeps every word of an older result when its card is renamed', () => {
  const long = table().imports(noted('Sheep\nTwo, both black'));
  const [before] = long.cards;
  const { effects } = savingCard(long, { ...before, name: 'Goats' }, 1, before);
  expect(long.write(effects).cards[0]).toMatchObject({ name: 'Goats', note: 'Two, both black' });
});

it('swaps a pin with its neighbour, and leaves it at either end', () => {
  const moved = (id, by) => order(migrated.write(movingPin(migrated, id, by)));
  expect([moved('p2', -1), moved('p1', -1), moved('p3', 1), moved('gone', 1)]).toEqual([
    'p2 p1 p3',
    ...Array(3).fill('p1 p2 p3'),
  ]);
});

it('puts a removed pin back in its place, and refuses the 61st', () => {
  expect(order(migrated.write([removePin({ id: 'p2' })]).undoes())).toBe('p1 p2 p3');
  const more = (count) =>
    pinning(
      '',
      migrated.pins,
      Array.from({ length: count }, () => newPin('calculator:dice')),
    );
  expect([more(57).effects.length, more(58).impossible]).toEqual([57, expect.stringMatching(/at most 60/)]);
});

describe('two copies', () => {
  const writing = (...texts) => texts.reduce((copy, note) => copy.write([editCard(card, { note })]), migrated);
  it('that edited one card differently keep both versions, and only the latest of each', () => {
    for (let tries = 0; tries < 8; tries++) {
      const both = writing('A', 'B').merges(writing('C', 'D'));
      expect(notes(both)).toEqual(['B', 'D']);
      expect(notes(both.write([editCard(card, { note: 'E' })]))).toHaveLength(2);
    }
  });
  it('that edited different parts of it have one card', () => {
    expect(results(writing('A').merges(migrated.write([editCard(card, { done: false })])))).toMatchObject([
      { name: 'A', done: false },
    ]);
  });
  it('keep a card that one deleted while the other wrote in it', () => {
    expect(notes(writing('A').merges(migrated.write([removeCard(card)])))).toEqual(['A']);
  });
});

describe('a file of format 1', () => {
  const imported = table().imports(FILE);
  it('updates with a later copy, and changes nothing with the same or an older one', () => {
    const later = imported.imports(noted('Later'));
    expect([later, later.imports(noted('Later')), later.imports(FILE)].map(notes)).toEqual(Array(3).fill(['Later']));
  });
  it('never writes over what the reader has written, and adds its version once', () => {
    const both = migrated.imports(noted('Theirs'));
    expect([both, both.imports(noted('Theirs'))].map(notes)).toEqual(Array(2).fill([NOTE, 'Theirs']));
    expect(notes(imported.write([editCard(card, { note: 'Mine' })]).imports(FILE))).toEqual(['Mine']);
  });
  it('brings back what was deleted only when asked to, and can be imported again after an undo', () => {
    const deleted = imported.write([removeCard(card)]);
    expect(
      [deleted.imports(FILE), deleted.imports(FILE, 'deleted'), imported.undoes().imports(FILE)].map(notes),
    ).toEqual([[], [NOTE], [NOTE]]);
  });
  it('leaves the table’s own rulings, and keeps two sets of one name', () => {
    const after = migrated.imports({
      ...FILE,
      switches: { 'extra-sp': 'current', research: 'threshold' },
      named: [{ ...FILE.named[0], id: 'n2' }],
    });
    expect(after.switches).toEqual({ 'rarity-from': 'list', 'extra-sp': 'old', research: 'threshold' });
    expect(after.cards.map(({ name }) => name).toSorted()).toEqual(['Grey Åsa', 'Grey Åsa', NOTE]);
    expect(describeChange(migrated.state, after.state)).toBe('1 card and 1 ruling added');
  });
});

it('takes in only what an old tab changed', () => {
  const mine = migrated.write([editCard(card, { done: false }), removePin({ id: 'p3' })]);
  const after = mine.write(changesSince(FILE, { ...noted('Old tab'), pins: FILE.pins.slice(1) }, mine.state));
  expect([order(after), after.cards[0]]).toMatchObject(['p2', { name: 'Old tab', done: false }]);
});

it('reads a layout link in any case, escaped or not', () => {
  const keys = ['calculator:dice', 'rule:shaman/nodes'];
  expect(readLayout('?pins=calculator:dice,rule:shaman/nodes')).toEqual(keys);
  expect(readLayout('?x=1&pins=Calculator%3Adice%2C+rule%3Ashaman%2Fnodes,')).toEqual(keys);
});
