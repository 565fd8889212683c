import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../src/lib/druid/tables';
import { tableFaults } from '../../../src/lib/rules/table';

const table = (name) => TABLES.find(({ id }) => id === `druid/${name}`);
const cells = (name) => table(name).rows.map((row) => row.cells);
const column = (name, index) => cells(name).map((row) => row[index]);

describe('the Druid tables', () => {
  test('are well formed', () => {
    expect(TABLES).toHaveLength(11);
    expect(TABLES.flatMap(tableFaults)).toEqual([]);
  });

  test('give all 100 printed cells for Old Speech', () => {
    expect(cells('old-speech')).toEqual([
      [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
      [2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2],
      [3, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3],
      [4, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4],
      [5, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5],
      [6, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6],
      [7, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7],
      [8, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8],
      [9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
      [10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    ]);
  });

  test('price extra SP as printed, now and formerly', () => {
    expect(column('extra-sp', 1)).toEqual([3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105]);
    expect(column('extra-sp', 2)).toEqual([15, 30, 50, 75, 105, 140, 180, 225, 275, 330, 390, 455, 525]);
    expect(column('extra-sp-old', 1)).toEqual([1, 2, 3, 4, 5, 7, 9, 11, 13, 15, 18, 21, 24, 27, 30]);
    expect(column('extra-sp-old', 2)).toEqual([5, 10, 15, 20, 25, 35, 45, 55, 65, 75, 90, 105, 120, 135, 150]);
  });

  test('give the Instress Table as printed', () => {
    expect(column('instress', 1)).toEqual([
      1, 1.5, 1.75, 1.875, 1.9375, 1.96875, 1.984375, 1.9921875, 1.9960937, 1.9980468, 1.9990234, 1.9995117, 1.9997558,
      1.9998779, 1.9999389, 1.9999694, 1.9999847, 1.9999923, 1.9999999,
    ]);
    expect(column('instress', 0).slice(-2)).toEqual([18, 25]);
  });

  test('give the Ic Table as printed', () => {
    expect(table('inscape').columns).toEqual(['Subject', 'Woodlands', 'Mountains', 'Deserts', 'Icelands', 'Seas']);
    expect(cells('inscape')).toEqual([
      ['Mammals', 8, 8, 7, 6, 4],
      ['Reptiles', 6, 3, 7, 1, 3],
      ['Birds', 5, 6, 4, 4, 4],
      ['Fish', 4, 4, 1, 2, 8],
      ['Insects', 3, 1, 4, 2, 0.5],
      ['Trees', 5, 2.5, 2.5, 0, 1],
      ['Plants', 4, 2, 2, 1, 2],
      ['Organisms', 0.5, 5, 1, 1, 1],
      ['Sand dunes', 0, 0, 5, 0, 0],
      ['Ice crystals', 0, 1, 0, 6, 0],
    ]);
  });

  test('give each harvest its bonus, up to +13 on the festival day', () => {
    expect(column('harvest-bonuses', 1)).toEqual([1, 2, 3, 4, 6, 7, 8]);
    expect(column('harvest-bonuses', 2)).toEqual([1, 7, 8, 9, 11, 12, 13]);
  });

  test('give each Cycle its medium, colour, day and Command', () => {
    expect(cells('media')).toEqual([
      ['Privet', 'Sered', 'Mid-Spring, 13 Varech'],
      ['Holly', 'Yribt', 'Midwinter, 26 Yarom (25 Yarom in a leap year)'],
      ['Ivy', 'Ranian', 'Mid-Autumn, 12 Garrack'],
      ['Mistletoe', 'Druid', 'Midsummer, 26 Oscow'],
    ]);
    expect(column('cycles', 2)).toEqual(['Privet, black', 'Holly, red', 'Ivy, yellow', 'Mistletoe, white']);
    expect(cells('commands')).toEqual([
      ['Sered', 3, 13, 60],
      ['Yribt', 5, 15, 100],
      ['Ranian', 7, 17, 140],
      ['Druid', 9, 19, 180],
    ]);
  });

  test('give base costs and casting speeds', () => {
    expect(cells('spell-levels').at(0)).toEqual([1, 2, 10, 2]);
    expect(cells('spell-levels').at(-1)).toEqual([10, 11, 55, 11]);
    expect(column('casting-speeds', 0)).toEqual(['Under 1 s', '1/2 s or less', '1/4 s or less', '1/10 s or less']);
  });
});
