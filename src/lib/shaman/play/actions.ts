import type { Form } from '../../calculator';
import { type Actions, actionsFor } from '../../play/action';
import { ABILITIES, type AbilityId } from '../abilities';
import abilityCalculator from '../calculators/ability';
import costCalculator from '../calculators/ability-cost';
import { cast, learn } from './casting';
import { breakTaboo, castRuneSpell, gainRuneSpell, joinCult, summonCult, worship } from './cults';
import { drop, extend } from './extending';
import { fight, release, trap } from './fighting';
import { gain, taboo } from './gaining';
import { cure, hide, powerWithin, sacrifice, selfResurrection, showSpirit } from './powers';
import { banish, resistanceRoll, secondSight, skillRoll } from './rolls';
import { levelOf, type ShamanSheet } from './sheet';
import { comeHome, discorporate, meet, node, leaveSpirit, search } from './trip';

const action = actionsFor<ShamanSheet>();

const ability = action({
  title: (_, { ability: id = '' }) =>
    Object.hasOwn(ABILITIES, id) ? ABILITIES[id as AbilityId].name : 'Ability by level',
  tool: ['ability', abilityCalculator],
  traits: { 'fetch-pow': 'fetch-pow' },
  target: { input: 'ability' },
  fills: ({ sheet }, form) => ({ level: levelOf(sheet, (form as Form).peek('ability') as AbilityId) || undefined }),
});

const cost = action({
  title: 'Ability cost',
  tool: ['ability-cost', costCalculator],
  fills: ({ sheet }) => ({
    steps: sheet.steps.join(',') || undefined,
    'after-taboo': sheet.taboos.at(-1)?.['after-taboo'],
  }),
});

export default {
  discorporate,
  rarity: search,
  meet,
  'spirit-combat': fight,
  trap,
  release,
  part: leaveSpirit,
  node,
  return: comeHome,
  gain,
  taboo,
  'hide-soul': hide,
  'cure-disease': cure,
  ability,
  'ability-cost': cost,
  'show-spirit': showSpirit,
  'power-within': powerWithin,
  'self-resurrection': selfResurrection,
  sacrifice,
  learn,
  cast,
  extend,
  drop,
  'skill-roll': skillRoll,
  'resistance-roll': resistanceRoll,
  'banish-spirit': banish,
  'second-sight': secondSight,
  'summon-cult': summonCult,
  'join-cult': joinCult,
  worship,
  'gain-rune-spell': gainRuneSpell,
  'cast-rune-spell': castRuneSpell,
  'break-taboo': breakTaboo,
} satisfies Actions;
