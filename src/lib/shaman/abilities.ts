import { type DiceSum, sumRange } from '../dice/sum';
import { formatCount, formatNumber, formatRange } from '../text/format';
import type { RuleId, Worked } from '../rules/working';
import { MASKED_PER_MP } from './hide-soul';
import { MP_PER_DEFENSE_LEVEL } from './spirit-combat';

/** The time that Self-Resurrection takes at levels 1 to 8. */
export const RESURRECTION_TIMES = [
  '1 season (8 weeks)',
  '1 week',
  '1 day',
  '1 hour',
  '1 minute',
  '1 melee round',
  'Your DEX SR',
  '1 SR',
] as const;

export const DAYS_A_SEASON = 8 * 7;
/** The same times in hours, for the levels that take an hour or more. */
export const RESURRECTION_HOURS: readonly number[] = [DAYS_A_SEASON * 24, 7 * 24, 24, 1];

/** What Show Spirit reveals for 0 to 4 extra MP put into visibility. */
export const SPIRIT_VISIBILITY = [
  'Dim shadows, only half seen',
  'Some detail of one spirit, with a Search roll',
  'Every spirit, plain to see',
  'Each spirit’s rough POW, as with Second Sight',
  'Each spirit’s exact POW',
] as const;

/** The options of Enhanced Second Sight, numbered from 1. `needs` is the number of the option to take first. */
export const SECOND_SIGHT_OPTIONS: readonly { id: string; sees: string; needs?: number }[] = [
  { id: 'pow-bands', sees: 'POW, in bands of 5 counted from your own' },
  { id: 'exact-pow', sees: 'Exact POW', needs: 1 },
  { id: 'mp-bands-10', sees: 'MP, in bands of 10 counted from your POW' },
  { id: 'mp-bands-5', sees: 'MP, in bands of 5 counted from your POW', needs: 3 },
  { id: 'spirit-magic', sees: 'Whether someone knows spirit magic' },
  { id: 'spirit-spells', sees: 'Which spirit spells have been cast on someone' },
  { id: 'sorcery', sees: 'Whether someone knows sorcery', needs: 5 },
  { id: 'sorcery-skills', sees: 'Whether someone has sorcery skills besides Intensity', needs: 7 },
  { id: 'rune-magic', sees: 'Whether someone knows Rune magic', needs: 5 },
  { id: 'rune-deity', sees: 'Which deity is behind each Rune spell cast on someone', needs: 9 },
];

/** What the first levels of Conceal Fetch usually hide it from. */
export const USUAL_CONCEALMENTS = ['Second Sight', 'Mystic Vision', 'Soul Sight'];

export const INT_DICE_PER_LEVEL = 3;
export const CASTING_PER_LEVEL = 10;
/** How long Power Within raises the casting chance. */
export const BOOST_ROUNDS = 10;
export const RUNE_AFFINITY_PER_LEVEL = 10;
export const NARROW_AFFINITY_PER_LEVEL = 20;
/** Each level of Possession above this one adds a hit location table. */
export const OWN_TABLE_LEVELS = 2;

/** One thing that an ability does at a level. */
export interface AbilityEffect {
  label: string;
  /** Starts with the effect's number, if it has one. The ability calculator parses that number. */
  text: string;
  /** The arithmetic that derives the effect from the level, if any. */
  sum?: string;
  dice?: DiceSum;
}

export interface Ability {
  name: string;
  /** What one level gives, in a line. */
  perLevel: string;
  /** The highest level that the rules describe, if they have a limit. */
  lastLevel?: number;
  /** Returns the effects at a level, with the main effect first. */
  at(level: number, fetchPow?: number): AbilityEffect[];
}

const effect = (label: string, text: string, sum?: string): AbilityEffect => ({ label, text, sum });

function scaledEffect(label: string, level: number, rate: number, unit: string, sign = ''): AbilityEffect {
  return effect(label, `${sign}${formatNumber(level * rate)}${unit}`, `${level} × ${rate}`);
}

/** Returns two effects: a roll of `count` d6s, and its range and average. */
function diceEffects(label: string, count: number, sum?: string): AbilityEffect[] {
  const dice: DiceSum = { terms: [{ count, sides: 6, sign: 1 }], bonus: 0 };
  const { min, max, mean } = sumRange(dice);
  return [
    { label, text: `${count}d6`, sum, dice },
    effect(`Range of ${count}d6`, `${formatRange(min, max)}, average ${formatNumber(mean)}`),
  ];
}

function possessable(level: number): AbilityEffect {
  if (level < OWN_TABLE_LEVELS) return effect('Can possess', 'Own species');
  const tables = level - OWN_TABLE_LEVELS;
  if (tables === 0) return effect('Can possess', 'Any creature with your hit locations');
  const text = `${formatCount(tables, 'hit location table')} besides your own`;
  return effect('Can possess', text, `${level} − ${OWN_TABLE_LEVELS}`);
}

function shownSpirits(level: number, fetchPow?: number): AbilityEffect[] {
  const radius = (label: string, mp: number) =>
    fetchPow === undefined ? effect(label, `${mp} × fetch’s POW in metres`) : scaledEffect(label, mp, fetchPow, ' m');
  const intoVisibility = Math.min(level, SPIRIT_VISIBILITY.length) - 1;
  return [
    radius('Widest radius', level),
    effect('Most MP spent', `${level} MP`),
    effect('Clearest view', SPIRIT_VISIBILITY[intoVisibility] ?? ''),
    radius('Radius at the clearest', level - intoVisibility),
  ];
}

const LIST = {
  'conceal-fetch': {
    name: 'Conceal Fetch',
    perLevel: 'Hides the fetch from 1 kind of magical sight or spell. A rare ability.',
    at: (level) => [
      effect('Hidden from', `${formatCount(level, 'kind')} of sight or spell`),
      effect(level > 3 ? 'Usual first three' : 'Usual choice', USUAL_CONCEALMENTS.slice(0, level).join(', ')),
    ],
  },
  'cure-disease': {
    name: 'Cure Disease',
    perLevel: 'Lets you spend 1 MP for 1d6 against a disease spirit’s POW.',
    at: (level) => [...diceEffects('Most dice', level), effect('Most MP spent', `${level} MP`)],
  },
  'hide-soul': {
    name: 'Hide Soul',
    perLevel: `Lets you spend 1 more MP on hiding, unless you are already in spirit combat. It hides you from spirits of up to ${MASKED_PER_MP} MP for each MP spent.`,
    at: (level) => [scaledEffect('Masks up to', level, MASKED_PER_MP, ' MP'), effect('Most MP spent', `${level} MP`)],
  },
  'magic-attack': {
    name: 'Magic Attack',
    perLevel: 'Counts as +1 MP when your spell must overcome a foe.',
    at: (level) => [effect('To overcome', `+${level} MP`)],
  },
  'magic-defense': {
    name: 'Magic Defense',
    perLevel: 'Counts as +1 MP when you resist an attack spell.',
    at: (level) => [effect('To resist', `+${level} MP`)],
  },
  'mind-expansion': {
    name: 'Mind Expansion',
    perLevel: `Adds ${INT_DICE_PER_LEVEL}d6 pseudo-INT to the fetch, only for memorising spells.`,
    at: (level) => diceEffects('Pseudo-INT', level * INT_DICE_PER_LEVEL, `${level} × ${INT_DICE_PER_LEVEL}d6`),
  },
  possession: {
    name: 'Possession',
    perLevel: 'Take over a body: first your species, then any with your hit locations, then 1 new hit location table.',
    at: (level) => [possessable(level), effect('If the body is killed', '1d6 general hit points lost')],
  },
  'power-within': {
    name: 'Power Within',
    perLevel: `Take a round to trade 1 hit point and 1d6 fatigue for MP equal to the fatigue, +${CASTING_PER_LEVEL}% on spirit spells for 10 rounds, or 1 point of a spirit spell not memorised, as your next casting only (no cult specials).`,
    at: (level) => [
      ...diceEffects('Most MP gained', level),
      scaledEffect('Or, to cast for 10 rounds', level, CASTING_PER_LEVEL, '%', '+'),
      effect('Or a spirit spell not memorised', `${formatCount(level, 'point')}, not a cult special`),
      effect('Cost', `${formatCount(level, 'hit point')} and ${level}d6 fatigue`),
    ],
  },
  'enhanced-second-sight': {
    name: 'Enhanced Second Sight',
    perLevel: `Adds 1 of ${SECOND_SIGHT_OPTIONS.length} options to your Second Sight.`,
    lastLevel: SECOND_SIGHT_OPTIONS.length,
    at: (level) => [effect('Options', `${level} of ${SECOND_SIGHT_OPTIONS.length}`)],
  },
  'self-resurrection': {
    name: 'Self-Resurrection',
    perLevel: `Return from death by healing yourself with POW. It takes a season at level 1, down to 1 SR at level ${RESURRECTION_TIMES.length}.`,
    lastLevel: RESURRECTION_TIMES.length,
    at: (level) => [
      effect('Time to return', RESURRECTION_TIMES[level - 1] ?? ''),
      effect('Cost', 'POW, not MP, to heal up to 1 hit point'),
    ],
  },
  'show-spirit': {
    name: 'Show Spirit',
    perLevel: 'Lets you spend 1 MP to show spirits to others, further off or more clearly.',
    at: shownSpirits,
  },
  'soul-expansion': {
    name: 'Soul Expansion',
    perLevel: 'Raises your species maximum POW by 1.',
    at: (level) => [effect('Maximum POW', `+${level}`)],
  },
  'spell-barrage': {
    name: 'Spell Barrage',
    perLevel: 'Cast 1 more spirit spell at the same moment.',
    at: (level) => [
      effect('Spells at once', String(level + 1), `1 + ${level}`),
      effect('Strike rank', 'DEX SR + all the MP spent'),
      effect('Cost', 'Full MP, or 1 MP on a critical or a failure'),
    ],
  },
  'spell-extension': {
    name: 'Spell Extension',
    perLevel: 'Keep 1 spirit spell going, fed by a source of MP.',
    at: (level) => [
      effect('Spells kept up', String(level)),
      effect('Each costs', 'Its MP off its source’s daily recovery'),
    ],
  },
  'spirit-affinity': {
    name: 'Spirit Affinity',
    perLevel: `+${RUNE_AFFINITY_PER_LEVEL}% on control spells against one Rune’s spirits, or +${NARROW_AFFINITY_PER_LEVEL}% for a narrower kind. They are also easier to find.`,
    at: (level) => [
      scaledEffect('Control (Rune)', level, RUNE_AFFINITY_PER_LEVEL, '%', '+'),
      scaledEffect('Control (narrower kind)', level, NARROW_AFFINITY_PER_LEVEL, '%', '+'),
      scaledEffect('Enemy taking control', level, RUNE_AFFINITY_PER_LEVEL, '%', '−'),
      effect('Search multiplier', '−1 at any level'),
    ],
  },
  'spirit-defense-ability': {
    name: 'Spirit Defense',
    perLevel: `In spirit combat, you fight as if you had at least ${MP_PER_DEFENSE_LEVEL} MP per level. At 0 real MP you can still be possessed.`,
    at: (level) => [scaledEffect('Least score', level, MP_PER_DEFENSE_LEVEL, ' MP')],
  },
  'spirit-mastery': {
    name: 'Spirit Mastery',
    perLevel: 'Drains 1 more MP each time you overcome a spirit in spirit combat.',
    at: (level) => [effect('Extra drain', `+${level} MP`), effect('Each success drains', `1d3+${level} MP`)],
  },
  'spirit-trapping': {
    name: 'Spirit Trapping',
    perLevel: 'Hold 1 spirit inside the fetch, if it has no more MP than the fetch has now.',
    at: (level) => [effect('Spirits held', String(level)), effect('Most MP of each', 'The fetch’s current MP')],
  },
} satisfies Record<string, Ability>;

/** The last segment of the URL of the ability's rule page. */
export type AbilityId = keyof typeof LIST;

/** All 18 shamanic abilities. */
export const ABILITIES: Readonly<Record<AbilityId, Ability>> = LIST;

export const abilityRule = (ability: AbilityId): RuleId => `shaman/${ability}`;

/** What an ability does at a level of 1 or more. Only Show Spirit uses the fetch's POW. */
export function abilityAt({
  ability,
  level,
  fetchPow,
}: {
  ability: AbilityId;
  level: number;
  fetchPow?: number;
}): Worked & { effects: AbilityEffect[] } {
  const { name, perLevel, lastLevel = Infinity, at } = ABILITIES[ability];
  const rule = abilityRule(ability);
  const effects = at(Math.min(level, lastLevel), fetchPow);
  const steps = effects
    .filter(({ sum }, index) => sum || index === 0)
    .map(({ label, text, sum }) => ({
      text: sum ? `${label}: ${sum}` : `${label}, at level ${level}`,
      value: text,
      rule,
    }));
  return {
    effects,
    working: [{ text: `Each level: ${perLevel}`, rule }, ...steps],
    warnings: level > lastLevel ? [{ text: `The rules give ${name} nothing more past level ${lastLevel}.`, rule }] : [],
  };
}
