import type { Manifest } from '../systems/manifest';
import beast from './calculators/beast';
import beckon from './calculators/beckon';
import demonResearch from './calculators/demon-research';
import ghost from './calculators/ghost';
import mortal from './calculators/mortal';
import pool from './calculators/pool';
import cards from './cards';
import actions from './play/actions';
import system from './play/system';
import { RESEARCH } from './switches';
import { TABLES } from './tables';

export default {
  order: 4,
  calculators: { beast, beckon, 'demon-research': demonResearch, ghost, mortal, pool },
  tables: TABLES,
  switches: [RESEARCH],
  play: { system, actions },
  cards,
  searchWords: ['exalted', 'thaumaturgy', 'thaumaturge'],
  readyScreen: [
    'calculator:pool',
    'table:summoning/pool-odds',
    'calculator:demon-research',
    'rule:summoning/banishing-demons',
    'calculator:ghost',
    'table:summoning/ghost-difficulty',
  ],
} satisfies Manifest;
