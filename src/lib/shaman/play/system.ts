import { choice, flag, optional, phrase, rulingSwitch, whole } from '../../calculator';
import { formatCount } from '../../text/format';
import { fractionOf, numberOf, toAmount } from '../../journal/amounts';
import { nameInput } from '../../play/inputs';
import { HOURS_A_DAY, type State } from '../../journal/state';
import { defineSystem } from '../../play/system';
import { ABILITIES, type AbilityId } from '../abilities';
import { nextLevelPrice, deriveLevelOrder } from './ladder';
import { spiritInRole } from './met';
import { freeTraps, MOST_LEVELS, MOST_POINTS, type ShamanSheet, STATS } from './sheet';
import { AFTER_TABOO } from '../switches';

const POINTS = { min: 0, max: MOST_POINTS };
/** Maps each MP counter to the POW trait that it regenerates up to. */
const POOLS = { mp: 'pow', fetch: 'fetch-pow' };
const REGAIN_HINT = 'In the body, POW ÷ 24 come back each hour, up to POW. None do while you are discorporate.';

const NAMES = Object.fromEntries(Object.entries(ABILITIES).map(([id, { name }]) => [id, name]));
const stat = (label: string) => whole({ label, lasts: 'character', ...POINTS });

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

/** The pools that are below their POW. A pool above its POW is left unchanged. */
const lowPools = ({ values }: State) =>
  Object.entries(POOLS)
    .map(([name, trait]) => ({ name, mp: fractionOf(values[name] ?? values[trait]), pow: fractionOf(values[trait]) }))
    .filter(({ mp, pow }) => pow.gt(0) && mp.lt(pow));

function regained(state: State, hours: number) {
  const pools = lowPools(state).map(({ name, mp, pow }) => {
    const after = mp.add(pow.mul(hours).div(HOURS_A_DAY));
    return [name, toAmount(after.lt(pow) ? after : pow)];
  });
  return Object.fromEntries(pools);
}

const hoursToFull = (state: State) =>
  Math.max(0, ...lowPools(state).map(({ mp, pow }) => pow.sub(mp).mul(HOURS_A_DAY).div(pow).ceil().valueOf()));

export default defineSystem<ShamanSheet>({
  role: 'shaman',
  traits: {
    pow: stat(STATS.pow),
    'fetch-pow': stat(STATS['fetch-pow']),
    skill: whole({
      label: 'Spirit Travel %',
      lasts: 'character',
      hint: 'Also called Spirit Dance',
      min: 0,
      max: 500,
      percent: true,
    }),
    ...Object.fromEntries(
      Object.entries(STATS).flatMap(([name, label]) => (name.endsWith('pow') ? [] : [[name, stat(label)]])),
    ),
  },
  first: ['pow', 'fetch-pow', 'skill'],
  counters: {
    mp: { label: 'Magic points', unit: 'MP', full: POOLS.mp, fractions: 'hidden', hint: REGAIN_HINT },
    fetch: { label: 'Fetch’s MP', unit: 'fetch MP', full: POOLS.fetch, fractions: 'hidden', hint: REGAIN_HINT },
  },
  conditions: {
    discorporate: flag({ label: 'Discorporate', lasts: 'character' }),
    possessed: flag({ label: 'Possessed', lasts: 'character' }),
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
  },
  example: {
    values: { name: 'Oru', pow: '17', 'fetch-pow': '24', skill: '65', str: '10', con: '13', siz: '12', int: '15' },
    moves: [
      { action: 'gain', values: { ability: 'spirit-trapping' } },
      { action: 'gain', values: { ability: 'spirit-mastery', str: '1' } },
      { action: 'gain', values: { ability: 'hide-soul', siz: '2' } },
      { action: 'taboo', values: { cult: 'praxian' } },
      { action: 'gain', values: { ability: 'spirit-trapping' } },
      { action: 'gain', values: { ability: 'hide-soul' } },
      { action: 'trap', values: { name: 'Power spirit', mp: '9' } },
      { action: 'node', values: { rolls: '5,2,1', name: 'The heron’s pool' } },
    ],
  },

  timePasses: (state, { hours }) => (state.values.discorporate ? {} : regained(state, hours)),
  claims: ({ action, inputs = '' }) =>
    action === 'gain' && !inputs.includes('earlier=true')
      ? 'Two copies each gained a level at the same price'
      : undefined,

  workOut: (sheet, state) => ({
    ...nextLevelPrice(sheet, state),
    trip: {
      searches: numberOf(state.values['trip-searches']),
      hours: numberOf(state.values['trip-hours']),
      mp: numberOf(state.values['trip-mp']),
    },
    met: spiritInRole('met', state),
    possessor: sheet.possessed ? spiritInRole('possessor', state) : undefined,
    rest: hoursToFull(state),
  }),
  attention: (sheet) => [
    sheet.possessed && {
      text: `Possessed by ${sheet.possessor?.name ?? 'a spirit'}, until you beat it.`,
      urgent: true,
      move: { label: 'Fight it', action: 'spirit-combat', values: { possessor: '1' } },
    },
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
    sheet.unrolled.length > 0 && {
      text: `${formatCount(sheet.unrolled.length, 'node is', 'nodes are')} found, and not yet rolled.`,
      move: { label: 'Roll it', action: 'node' },
    },
  ],
});
