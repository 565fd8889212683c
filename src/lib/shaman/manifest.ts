import type { Manifest } from '../systems/manifest';
import abilityCost from './calculators/ability-cost';
import ability from './calculators/ability';
import banishSpirit from './calculators/banish-spirit';
import cureDisease from './calculators/cure-disease';
import hideSoul from './calculators/hide-soul';
import node from './calculators/node';
import rarity from './calculators/rarity';
import resistanceRoll from './calculators/resistance-roll';
import secondSight from './calculators/second-sight';
import skillRoll from './calculators/skill-roll';
import spiritCombat from './calculators/spirit-combat';
import worship from './calculators/worship';
import cards from './cards';
import actions from './play/actions';
import system from './play/system';
import { AFTER_TABOO, RARITY_FROM } from './switches';
import { TABLES } from './tables';

export default {
  order: 1,
  calculators: {
    'ability-cost': abilityCost,
    ability,
    'banish-spirit': banishSpirit,
    'cure-disease': cureDisease,
    'hide-soul': hideSoul,
    node,
    rarity,
    'resistance-roll': resistanceRoll,
    'second-sight': secondSight,
    'skill-roll': skillRoll,
    'spirit-combat': spiritCombat,
    worship,
  },
  featured: ['rarity', 'node'],
  tables: TABLES,
  switches: [RARITY_FROM, AFTER_TABOO],
  play: { system, actions },
  cards,
  searchWords: ['shaman', 'runequest', 'rq3', 'glorantha', 'sandy', 'petersen'],
  readyScreen: [
    'calculator:rarity',
    'table:shaman/search-results',
    'calculator:node',
    'table:shaman/rarity-list',
    'calculator:spirit-combat',
    'table:shaman/roll-grades',
  ],
} satisfies Manifest;
