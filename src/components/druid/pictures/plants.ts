// The four plants, drawn on a 48 × 48 grid, for a sheet's sprigs and the illustration of the Cycles.
import { IVY, type Plant } from '../../pictures/sprig';

const PRIVET: Plant = {
  stem: 'M22 47C22 36 25 26 24 8M24 13l-4-3M24 13l4-4',
  leaf: 'M0 0C-4.5-4-4-11 0-16 4-11 4.5-4 0 0zM0 0V-13',
  leaves: [
    [22.4, 41, -72],
    [22.4, 41, 76],
    [23.5, 32, -62],
    [23.5, 32, 66],
    [24.1, 23, -50],
    [24.1, 23, 54],
  ],
  berries: [
    [19.5, 9.5],
    [28.5, 9],
    [24, 8],
    [21.5, 4.5],
    [26.5, 4],
  ],
};

export const PLANTS: Readonly<Partial<Record<string, Plant>>> = {
  sered: PRIVET,
  yribt: {
    stem: 'M21 47C24 40 24 34 24 25',
    leaf: 'M0 0Q-2-3-6-3-3.5-7-7.5-10-3-12-5-17-1-17 0-23 1-17 5-17 3-12 7.5-10 3.5-7 6-3 2-3 0 0zM0 0V-19',
    leaves: [
      [23, 31, -84],
      [25, 31, 80],
      [24, 25, -4],
    ],
    berries: [
      [21.5, 30.5],
      [26.5, 30],
      [23.8, 26.2],
    ],
  },
  ranian: IVY,
  druid: {
    stem: 'M24 47V35L16 22M24 35l8-13M24 43l-5-3M24 43l5-3',
    leaf: 'M0 0C-1-5-5-10-3.5-15-2-19 3-18 3-13 3-8 1-4 0 0z',
    leaves: [
      [19, 40, -62],
      [29, 40, 66],
      [16, 22, -58],
      [32, 22, 62],
      [16, 22, 2],
      [32, 22, 4],
    ],
    berries: [
      [24, 31],
      [16, 21],
      [32, 21],
    ],
  },
};

/** A Cult's own medium has no picture in the rules, so it is a plain sprig. */
export const OTHER_PLANT: Plant = { ...PRIVET, berries: [] };
