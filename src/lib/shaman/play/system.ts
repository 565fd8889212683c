import { choice, flag, optional, phrase, rulingSwitch, whole } from '../../calculator';
import { formatCount } from '../../text/format';
import { numberOf } from '../../journal/amounts';
import { nameInput } from '../../play/inputs';
import { defineSystem } from '../../play/system';
import { ABILITIES, type AbilityId } from '../abilities';
import { nextLevelPrice, deriveLevelOrder } from './ladder';
import { MAGIC_LISTS, workOutMagic } from './magic-lists';
import { FOES, meetingWith, rivalFields, UNNAMED, workOutFoes } from './foes';
import { hoursToFull, regained } from './regaining';
import { freeTraps, levelOf, MOST_LEVELS, MOST_POINTS, type ShamanSheet, SKILLS, SOURCES, STATS } from './sheet';
import { AFTER_TABOO } from '../switches';
import type { Values } from '../../calculator/input';

const POINTS = { min: 0, max: MOST_POINTS };
const REGAIN_HINT = 'In the body, POW ÷ 24 come back each hour, up to POW. None do while you are discorporate.';

const NAMES = Object.fromEntries(Object.entries(ABILITIES).map(([id, { name }]) => [id, name]));
const stat = (label: string) => whole({ label, lasts: 'character', ...POINTS });
const skill = (name: string, hint?: string) =>
  whole({ label: `${name} %`, lasts: 'character', hint, min: 0, max: 500, percent: true });

export const ABILITY = choice({ label: 'Ability', lasts: 'target', options: NAMES as Record<AbilityId, string> });
export const TABOO_FIELDS = {
  text: phrase({ label: 'Taboo', lasts: 'target' }),
  'after-taboo': rulingSwitch(AFTER_TABOO),
};
export const SPIRIT_FIELDS = {
  name: nameInput({ label: 'Spirit', lasts: 'target' }),
  mp: whole({ label: 'Its MP', lasts: 'target', ...POINTS }),
};
export const NODE_NAME = optional(
  nameInput({ label: 'Name or place', lasts: 'target', hint: 'To know it by, if you like' }),
);

const possession = (name: string | undefined, values: Values) => ({
  text: `Possessed by ${name ?? 'a spirit'}, until you beat it.`,
  urgent: true,
  move: { label: 'Fight it', action: 'spirit-combat', values },
});

export default defineSystem<ShamanSheet>({
  role: 'shaman',
  traits: {
    pow: stat(STATS.pow),
    'fetch-pow': stat(STATS['fetch-pow']),
    skill: skill(SKILLS.skill, 'Also called Spirit Dance'),
    casting: skill(SKILLS.casting, 'To cast a spirit spell'),
    summon: skill(SKILLS.summon),
    lore: skill(SKILLS.lore),
    ...Object.fromEntries(
      Object.entries(STATS).flatMap(([name, label]) => (name.endsWith('pow') ? [] : [[name, stat(label)]])),
    ),
    'species-max': { ...stat('Species maximum POW'), hint: 'Before Soul Expansion' },
  },
  first: ['pow', 'fetch-pow', 'skill'],
  counters: {
    mp: { label: 'Magic points', unit: 'MP', full: SOURCES.self.trait, fractions: 'hidden', hint: REGAIN_HINT },
    fetch: { label: 'Fetch’s MP', unit: 'fetch MP', full: SOURCES.fetch.trait, fractions: 'hidden', hint: REGAIN_HINT },
  },
  conditions: {
    discorporate: flag({ label: 'Discorporate', lasts: 'character' }),
    possessed: flag({ label: 'Possessed', lasts: 'character' }),
    boost: optional({ ...stat('Bonus to cast'), hint: 'From Power Within' }),
    lent: optional({ ...stat('Spell points lent'), hint: 'By Power Within' }),
  },
  lists: {
    abilities: {
      noun: 'ability',
      unique: true,
      derived: deriveLevelOrder,
      fields: {
        name: ABILITY,
        level: whole({ label: 'Level', lasts: 'target', min: 1, max: MOST_LEVELS, default: '1' }),
      },
      title: ({ name = '', level }) => `${NAMES[name] ?? 'Unknown ability'} ${level}`,
    },
    choices: {
      noun: 'choice',
      fields: { ability: ABILITY, text: phrase({ label: 'Chosen', lasts: 'target' }) },
      title: ({ ability, text }) => `${NAMES[String(ability)]}: ${text}`,
    },
    taboos: {
      noun: 'taboo',
      fields: TABOO_FIELDS,
      derived: deriveLevelOrder,
      title: ({ text }) => String(text ?? 'A taboo'),
    },
    spirits: { noun: 'spirit', fields: SPIRIT_FIELDS },
    nodes: {
      noun: 'node',
      fields: { runes: phrase({ label: 'Runes', lasts: 'target', most: 5000 }), name: NODE_NAME },
      title: ({ name, runes }) => name ?? String(runes ?? 'A node'),
    },
    unrolled: { noun: 'node to roll', fields: { name: NODE_NAME } },
    foes: FOES,
    ...MAGIC_LISTS,
  },
  example: {
    values: {
      name: 'Oru',
      pow: '17',
      'fetch-pow': '24',
      skill: '65',
      casting: '70',

      str: '10',
      con: '13',
      siz: '12',
      int: '15',
    },
    moves: [
      { action: 'gain', values: { ability: 'spirit-trapping' } },
      { action: 'gain', values: { ability: 'spirit-mastery', str: '1' } },
      { action: 'gain', values: { ability: 'hide-soul', siz: '2' } },
      { action: 'taboo', values: { cult: 'praxian' } },
      { action: 'gain', values: { ability: 'spirit-trapping' } },
      { action: 'gain', values: { ability: 'hide-soul' } },
      { action: 'learn', values: { name: 'Banish Spirit', points: '3' } },
      { action: 'trap', values: { name: 'Power spirit', mp: '9' } },
      { action: 'node', values: { rolls: '5,2,1', name: 'The heron’s pool' } },
    ],
  },

  timePasses: (state, { hours }) => ({
    ...(!state.values.discorporate && regained(state, hours)),
    // Power Within's bonus lasts 10 rounds.
    ...(state.values.boost && hours > 0 && { boost: null }),
  }),
  claims: ({ action, inputs = '' }) =>
    action === 'gain' && !inputs.includes('earlier=true')
      ? 'Two copies each gained a level at the same price'
      : undefined,

  workOut: (sheet, state) => ({
    ...nextLevelPrice(sheet, state),
    ...workOutMagic(sheet, state),
    trip: {
      searches: numberOf(state.values['trip-searches']),
      hours: numberOf(state.values['trip-hours']),
      mp: numberOf(state.values['trip-mp']),
    },
    ...workOutFoes(sheet, state),
    rest: hoursToFull(state),
  }),
  overview: ({ discorporate, foes, extended }) => [
    discorporate && { text: 'Out of the body' },
    ...foes.map(
      ({ name, left, possessing }) =>
        !possessing && { text: `Facing ${name}${left === undefined ? '' : left > 0 ? `, ${left} MP` : ', beaten'}` },
    ),
    ...extended.map(({ name }) => ({ text: `Keeps up ${name}` })),
  ],
  opponent: meetingWith,
  opponentFields: rivalFields,
  attention: (sheet) => [
    ...sheet.foes.map(
      ({ id, name, possessing }) => possessing && possession(name === UNNAMED ? undefined : name, { foe: id }),
    ),
    sheet.possessed && !sheet.possessor && possession(undefined, { possessor: '1' }),
    ...sheet.spirits.map(
      ({ id, name, mp = 0 }) =>
        mp > sheet.fetch && {
          text: `The fetch is down to ${sheet.fetch} MP, and holds ${name} with ${mp}.`,
          urgent: true,
          move: { label: 'Release', action: 'release', values: { item: id } },
        },
    ),
    freeTraps(sheet) < 0 && {
      text: `The fetch holds ${formatCount(-freeTraps(sheet), 'spirit')} more than Spirit Trapping allows.`,
      urgent: true,
    },
    sheet.extended.length > levelOf(sheet, 'spell-extension') && {
      text: 'More spells are kept up than Spell Extension allows.',
      urgent: true,
      move: { label: 'Drop one', action: 'drop' },
    },
    ...sheet.extended.map(({ id, name, points = 0, from }) => {
      const pow = from === 'spirit' ? undefined : sheet[SOURCES[from].trait];
      const move = { label: 'Drop it', action: 'drop', values: { item: id } };
      return (
        pow !== undefined &&
        pow < points && { text: `POW ${pow} is too little to keep up ${name} ${points}.`, urgent: true, move }
      );
    }),
    Boolean(sheet.boost) && {
      text: `Power Within adds ${sheet.boost}% to casting, for 10 rounds.`,
      move: { label: 'It has ended', action: 'set', values: { boost: '0' } },
    },
    Boolean(sheet.lent) && {
      text: `Power Within lends any ${sheet.lent}-point spell, as your next casting.`,
      move: { label: 'Cast it', action: 'cast' },
    },
    sheet.unrolled.length > 0 && {
      text: `${formatCount(sheet.unrolled.length, 'node is', 'nodes are')} found, and not yet rolled.`,
      move: { label: 'Roll it', action: 'node' },
    },
  ],
});
