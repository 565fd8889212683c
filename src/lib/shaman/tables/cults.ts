import type { Table } from '../../table';
import { WORSHIP_POW } from '../worship';
import { gradeRows } from './rolls';

const CULTS: [id: string, cult: string, ...taboos: string[]][] = [
  [
    'ancestor-worship',
    'Ancestor worship (Daka Fal)',
    'Heed your ancestors and bring none of them dishonour.',
    'Get a relative’s permission before you bind or possess them.',
  ],
  ['bagog', 'Bagog', 'Accept a fight to the death from any would-be shaman.'],
  ['basmoli', 'Basmoli', 'Do not surrender, ever.', 'Allow no needless suffering to a lion or to one of your tribe.'],
  ['black-fang', 'Black Fang', 'Keep the cult’s secrets, and who belongs to it, from outsiders.'],
  [
    'kolat',
    'Kolat',
    'Challenge every other shaman to a magical duel.',
    'Make your home where the wind blows free, never in a town.',
  ],
  ['kyger-litor', 'Kyger Litor', 'Have no dealings with any spirits but those of darkness.'],
  ['praxian', 'Praxian', 'Fight with magic alone, never a weapon.', 'Eat no meat that has been cooked.'],
  [
    'red-masks',
    'School of Red Masks',
    'When you learn a spirit spell that has an opposite, learn that too.',
    'Take affinities in opposed pairs, both at once; only Moon and Chaos may stand alone.',
  ],
  ['uleria', 'Uleria', 'Life Affinity must be the first ability you take, and Death Affinity is forbidden.'],
];

export const CULT_TABLES: Table[] = [
  {
    id: 'shaman/cult-taboos',
    caption: 'The taboos that each cult requires',
    columns: ['Cult', 'Taboos'],
    // Two taboos bank two levels, so they are numbered.
    rows: CULTS.map(([id, cult, ...taboos]) => ({
      id,
      cells: [
        cult,
        taboos.map((taboo, index) => (taboos.length > 1 ? `(${index + 1})\u00a0${taboo}` : taboo)).join(' '),
      ],
    })),
  },
  {
    id: 'shaman/worship-results',
    caption: 'How strongly the spirit appears',
    columns: ['Result', 'The spirit’s POW'],
    rows: gradeRows(WORSHIP_POW),
  },
];
