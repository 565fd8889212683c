import { describe, expect, it } from 'vitest';
import { TABLES } from '../../../src/lib/binding/tables';
import { tableFaults } from '../../../src/lib/rules/table';

const cells = (name) =>
  TABLES.find(({ id }) => id === `binding/${name}`).rows.map((row) => row.cells.map((cell) => cell.value ?? cell));

describe('the Binding tables', () => {
  it('mark the Improvement Rolls that the source lacks', () => {
    const { rows } = TABLES.find(({ id }) => id === 'binding/binding-costs');
    expect(rows.filter((row) => row.cells[2].ruling).map(({ id }) => id)).toEqual(['1', '2', '3']);
  });

  it('are well formed', () => {
    expect(TABLES.flatMap(tableFaults)).toEqual([]);
  });

  it.each([
    [
      'intensity',
      [
        [1, '1d6+6', '7–12', 10],
        [2, '1d6+12', '13–18', 16],
        [3, '1d6+18', '19–24', 22],
        [4, '1d6+24', '25–30', 28],
        ['Each +1', '+6', '+6', '+6'],
      ],
    ],
    [
      'fetish-costs',
      [
        [1, 1, 200],
        [2, 2, 400],
        [3, 3, 1600],
        [4, 4, 3200],
      ],
    ],
    [
      'binding-costs',
      [
        [1, '61%', 1, 100],
        [2, '81%', 2, 200],
        [3, '121%', 3, 400],
        [4, '141%', 4, 800],
      ],
    ],
    [
      'search-days',
      [
        ['Friendly', '1d6', '1–6'],
        ['Neutral', '2d6', '2–12'],
        ['Hostile', '2d6+6', '8–18'],
      ],
    ],
  ])('print %s as the rules do', (name, printed) => {
    expect(cells(name)).toEqual(printed);
  });

  it('list an ancestor’s six picks with their figures', () => {
    const figures = [/90% \+ POW/, /POW × 5%/, /requirements/, /Magnitude.*90% \+ POW/, /1d6−1d6/, /Intensity.*1d3/];
    expect(cells('ancestor-picks').map(([, text]) => text)).toEqual(
      figures.map((figure) => expect.stringMatching(figure)),
    );
  });
});
