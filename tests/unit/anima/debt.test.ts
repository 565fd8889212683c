import { describe, expect, it } from 'vitest';
import { bodyPart, debtOdds } from '../../../src/lib/anima/owing';
import { TABLES } from '../../../src/lib/anima/tables';
import { rowFor, tableFaults } from '../../../src/lib/rules/table';
import { open } from '../../support/calculators';
import { everyThrow, shareOf } from '../../support/dice';

const PRINTED = [
  [1, /thank.*favours/, /None/],
  [2, /rations/, /None/],
  [3, /week.*shrine.*offering/, /week/],
  [4, /blood.*sunset/, /sunset/],
  [5, /day.*bird.*mammal/, /a day/],
  [6, /month.*remote.*flower.*mushroom.*mineral/, /month’s end/],
  [7, /month.*request.*again/, /In a month/],
  [8, /shrine.*tool or weapon/, /next shrine/],
  [9, /week.*shrine.*offering.*month.*valuable/, /week.*month/],
  [10, /week.*1 toe, 2–3 finger, 4–5 eye, 6 hand/, /week/],
  [11, /pack animal.*beast.*skin/, /None/],
  [12, /full moon.*rival/, /full moon/],
  [13, /child/, /None/],
  [14, /season.*true name/, /season/],
  [15, /week.*shrine.*month.*valuable.*third.*keeper.*life/, /week.*month.*life/],
  [16, /year.*life.*loved/, /year’s end/],
  [17, /followers.*timber palace.*burn/, /None/],
  [18, /year.*champion/, /A year/],
];

function linkFor(total) {
  if (total <= 6) return `debt?tier=minor&faces=${total}`;
  return total <= 12 ? `debt?tier=greater&faces=6,${total - 6}` : `debt?tier=demon&faces=6,6,${total - 12}`;
}

describe('the ANIMA tables', () => {
  it('have no gap or overlap, and ask for what picks their dice', () => {
    expect(TABLES.flatMap(tableFaults)).toEqual([]);
    expect(TABLES.map(({ id, roll }) => [id, roll?.question])).toEqual([
      ['anima/attitudes', undefined],
      ['anima/reaction', 'Attitude'],
      ['anima/debt', 'Tier'],
    ]);
  });

  it('give each attitude its dice', () => {
    expect(TABLES[0].rows.map(({ id, cells }) => [id, cells[1]])).toEqual([
      ['favour', '3d6, drop the lowest'],
      ['neutral', '2d6'],
      ['disapprove', '3d6, drop the highest'],
    ]);
  });
});

describe('a debt', () => {
  it.each(PRINTED)('of %i reads the same in the table and the calculator', (total, text, deadline) => {
    const { shown } = open(linkFor(total));
    expect(shown).toMatchObject({
      total: String(total),
      debt: expect.stringMatching(text),
      deadline: expect.stringMatching(deadline),
    });
    const [cell] = rowFor(TABLES[2].rows, total).cells;
    expect(cell.text ?? cell).toBe(shown.debt);
  });

  it.each([
    ['minor', [6]],
    ['greater', [6, 6]],
    ['demon', [6, 6, 6]],
  ])('to a %s spirit has the odds of brute force', (tier, dice) => {
    const rows = debtOdds({ tier });
    expect(rows).toHaveLength(5 * dice.length + 1);
    for (const { total, odds } of rows) {
      expect(odds).toBeCloseTo(
        shareOf(everyThrow(dice), (faces) => faces.reduce((a, b) => a + b) === total),
        12,
      );
    }
  });

  it('of 10 takes a part by a further d6', () => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => bodyPart({ roll }).part)).toEqual([
      'toe',
      'finger',
      'finger',
      'eye',
      'eye',
      'hand',
    ]);
    expect(open('debt?tier=greater&faces=4,6&sub=5').shown.part).toBe('eye');
    expect(open('debt?tier=greater&faces=4,6')).toMatchObject({
      shown: { part: undefined },
      fields: { sub: { awaited: true } },
    });
    expect(open('debt?tier=greater&faces=4,5&sub=5')).toMatchObject({
      shown: { part: undefined },
      fields: { sub: { hidden: true } },
    });
  });

  it.each([
    ['tier=minor', ['name', 'total']],
    ['tier=minor&faces=4', ['name', 'total', 'debt']],
    ['tier=greater&faces=4,6', ['part', 'total', 'debt']],
  ])('keeps in sight, for %s, %j', (query, names) => {
    const { results } = open(`debt?${query}`);
    expect(results.filter(({ main }) => main).map(({ name }) => name)).toEqual(names);
  });

  it('of 7 rolls the same dice again', () => {
    expect(open(linkFor(7)).leads).toMatchObject([{ tool: 'debt', values: { tier: 'greater' } }]);
  });

  it.each([
    ['', '2 debts'],
    ['&reneging=one-more', '2 debts'],
    ['&reneging=two-more', '3 debts'],
  ])('that is broken, under "%s", takes %s', (ruling, owed) => {
    const { shown } = open(`debt?tier=greater&faces=1,3&reneged=1&new-faces=5,5&new-sub=1${ruling}`);
    expect(shown).toMatchObject({ owed, name: 'Your blood', part: undefined, 'new-part': 'toe' });
  });

  it.each([
    ['tier=minor&faces=7', 'faces', undefined],
    ['tier=minor&faces=1,2', 'faces', undefined],
    ['tier=god&faces=1', 'tier', undefined],
    ['tier=greater&faces=4,6&sub=7', 'sub', '10'],
  ])('refuses %s', (query, input, total) => {
    expect(open(`debt?${query}`)).toMatchObject({
      shown: { total, part: undefined },
      refused: [input],
    });
  });
});
