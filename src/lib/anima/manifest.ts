import type { Manifest } from '../systems/manifest';
import debt from './calculators/debt';
import supplication from './calculators/supplication';
import cards from './cards';
import actions from './play/actions';
import system from './play/system';
import { RENEGING } from './switches';
import { TABLES } from './tables';

export default {
  order: 5,
  calculators: { debt, supplication },
  featured: ['supplication', 'debt'],
  tables: TABLES,
  switches: [RENEGING],
  play: { system, actions },
  cards,
  searchWords: ['anima', 'pariah'],
  readyScreen: [
    'calculator:supplication',
    'table:anima/reaction',
    'calculator:debt',
    'table:anima/debt',
    'rule:anima/unpaid-debts',
  ],
} satisfies Manifest;
