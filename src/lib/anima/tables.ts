import { formatDice } from '../dice/dice';
import type { Table } from '../rules/table';
import { DEBTS } from './debts';
import { type Attitude, ATTITUDES, REACTIONS } from './reaction';
import { TIERS } from './tiers';

const APPLIES_TO: Record<Attitude, string> = {
  favour: 'Your pet, a personal item, or a spirit bonded to you',
  neutral: 'Spirits of the Here and Now, birds and mammals among them',
  disapprove: 'Many spirits from beyond the Here and Now',
};

export const TABLES: Table[] = [
  {
    id: 'anima/attitudes',
    caption: 'The dice for each attitude',
    columns: ['Attitude', 'Dice', 'Typical of'],
    rows: Object.entries(ATTITUDES).map(([id, { label, dice }]) => ({
      id,
      cells: [label, formatDice(dice), APPLIES_TO[id as Attitude]],
    })),
  },
  {
    id: 'anima/reaction',
    caption: 'The spirit’s reaction',
    columns: ['Reaction', 'What the spirit does'],
    roll: {
      question: 'Attitude',
      ways: Object.entries(ATTITUDES).map(([attitude, way]) => ({ ...way, inputs: { attitude } })),
      calculator: { name: 'supplication', facesInput: 'faces' },
    },
    rows: REACTIONS.map(({ id, roll, name, text }) => ({ id, roll, cells: [name, text] })),
  },
  {
    id: 'anima/debt',
    caption: 'Spiritual debts',
    columns: ['What you owe'],
    roll: {
      question: 'Tier',
      ways: Object.entries(TIERS).map(([tier, way]) => ({ ...way, inputs: { tier } })),
      calculator: { name: 'debt', facesInput: 'faces' },
    },
    rows: DEBTS.map(({ id, roll, text }) => ({
      id,
      roll,
      cells: [id === 'later-request' ? { text, ruling: 'anima/debt-seven' } : text],
    })),
  },
];
