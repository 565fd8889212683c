import type { Manifest } from '../systems/manifest';
import counterspell from './calculators/counterspell';
import instress from './calculators/instress';
import media from './calculators/media';
import overlearn from './calculators/overlearn';
import shapechange from './calculators/shapechange';
import summonSpirit from './calculators/summon-spirit';
import spellThrow from './calculators/throw';
import cards from './cards';
import actions from './play/actions';
import system from './play/system';
import { EXTRA_SP } from './switches';
import { TABLES } from './tables';

export default {
  order: 3,
  calculators: {
    counterspell,
    instress,
    media,
    overlearn,
    shapechange,
    'summon-spirit': summonSpirit,
    throw: spellThrow,
  },
  featured: ['throw', 'overlearn'],
  tables: TABLES,
  switches: [EXTRA_SP],
  play: { system, actions },
  cards,
  searchWords: ['druid', 'anarea'],
  readyScreen: [
    'calculator:throw',
    'calculator:instress',
    'calculator:summon-spirit',
    'rule:druid/spell-results',
    'table:druid/spell-levels',
    'table:druid/media',
  ],
} satisfies Manifest;
