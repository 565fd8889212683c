// Each system's functions, with the arguments that can leave one without an answer.
import * as animaRules from '../anima';
import * as bindingRules from '../binding';
import * as druidRules from '../druid';
import { IP_PER_SP } from '../druid/spell-cost';
import * as shamanRules from '../shaman';
import * as summoningRules from '../summoning';
import { MOST_SUCCESSES_A_DIE } from '../summoning/pool';
import { DEMON_DIFFICULTY } from '../summoning/rituals';
import { unparsable } from './dice';
import { atLeast, guard, guardAll, type Limits, oneOf, optional, over, type Rule, whole } from './guard';

const takes = (...names: string[]): Limits => ({ takes: names });
const needs = (rules: Record<string, Rule>): Limits => ({ rules });

/** For a procedure that reads all its faces again at each die, which is slow if it never settles. */
const FACES_SO_FAR = { takes: ['faces'], refuses: (faces: readonly number[]) => over(3000, faces.length, 'faces') };

const attitude = oneOf(animaRules.ATTITUDES);
const tier = oneOf(animaRules.TIERS);

export const anima = guardAll('anima', animaRules, {
  debtOdds: needs({ tier }),
  reactionOdds: needs({ attitude }),
  rollDebt: needs({ tier }),
  rollReaction: needs({ attitude }),
  takeDebt: needs({
    reaction: { allowed: 'an item of REACTIONS', fits: (value) => animaRules.REACTIONS.some((row) => row === value) },
  }),
});

const action = oneOf({ buy: 0, upgrade: 0, swap: 0 });
const pickDice: typeof bindingRules.pickDice = (picking) =>
  guard('binding.pickDice', bindingRules.pickDice(picking), FACES_SO_FAR);

export const binding = guardAll(
  'binding',
  { ...bindingRules, pickDice },
  {
    fetishPrice: { rules: { action }, refuses: (request) => !action.fits(request.action) && 'unknown action' },
    searchDays: needs({ attitude: oneOf(bindingRules.ATTITUDES) }),
  },
);

/** The plus that SP buy is found by counting up. */
const MOST_EXTRA_SP = 1e15;
/** The Throw's fractions take anything nearer to 0 as 0. */
const DIVISOR = atLeast(1e-9);
const CAST = {
  rules: { level: atLeast(0) },
  refuses: ({ level, sp = level + 1, ip = sp * IP_PER_SP }: druidRules.Pluses) =>
    over(MOST_EXTRA_SP, Math.min(sp, ip / IP_PER_SP) - level, 'sp over the base cost'),
};

export const druid = guardAll('druid', druidRules, {
  averageLearningHours: takes('level'),
  baseCost: takes('level'),
  castingSpeed: takes('seconds'),
  castSpell: CAST,
  cheapestExtraSp: needs(CAST.rules),
  extraSpCost: takes('plus', 'table'),
  extraSpPlus: { takes: ['extra', 'table'], refuses: (extra) => over(MOST_EXTRA_SP, extra, 'extra') },
  instressMultiplier: { takes: ['day'], rules: { day: atLeast(1) } },
  instressTotal: needs({ days: atLeast(1) }),
  learnableCommands: takes('drl'),
  learntRatio: needs({ hours: DIVISOR }),
  mediumBonus: needs({ harvest: oneOf(druidRules.HARVESTS) }),
  overlearnPenalty: takes('excess'),
  parameterMinus: needs({ step: DIVISOR }),
  protectionMinus: takes('seconds'),
  shapechangeHealing: needs({ roll: whole(1, 6) }),
  summonsCost: takes('level'),
  summonSpirit: needs({ level: atLeast(1) }),
  throwPlus: CAST,
  throwRatio: needs(CAST.rules),
  typicalInscape: needs({ culture: oneOf(druidRules.CULTURES), subject: oneOf(druidRules.SUBJECTS) }),
  usualSuccessThrow: takes('level'),
});

const rarity = oneOf(shamanRules.RARITIES);
const RARITY = {
  rules: { rarity },
  refuses: (spirit: { rarity: string }) => !rarity.fits(spirit.rarity) && 'unknown rarity',
};
/** Past 396d6 the throws outnumber the largest float. */
const CURE_MP = whole(0, 396);
const tooManyCureDice = (mp: number) => over(20_000, Math.abs(mp), 'mp');
const COMBAT_MP = whole(0, 200);

export const shaman = guardAll('shaman', shamanRules, {
  abilityAt: needs({ ability: oneOf(shamanRules.ABILITIES) }),
  baseDifficulty: takes('dice'),
  cureDice: takes('mp'),
  cureOdds: { rules: { mp: CURE_MP }, refuses: ({ mp }) => tooManyCureDice(mp) },
  cureTotals: { takes: ['mp'], rules: { mp: CURE_MP }, refuses: tooManyCureDice },
  gradeLimits: takes('chance', 'success'),
  listedDifficulty: { rules: { spirit: oneOf(shamanRules.SPIRITS) }, refuses: ({ dice }) => dice && unparsable(dice) },
  modifiedRarity: RARITY,
  nextNodeDie: FACES_SO_FAR,
  rarityMultiplier: { takes: ['rarity', 'affinity'], rules: { rarity } },
  resistanceChance: takes('active', 'passive'),
  rollNode: { refuses: ({ faces }) => over(100_000, faces.length, 'faces') },
  spiritCombat: {
    rules: {
      mp: COMBAT_MP,
      fetch: optional(COMBAT_MP),
      pow: optional(COMBAT_MP),
      enemy: whole(1, 200),
      defense: optional(whole(0, 100)),
      mastery: optional(whole(0, 100)),
    },
    refuses: ({ mp, fetch = 0, enemy }) =>
      (mp + fetch <= 0 && 'mp + fetch must be 1 or more') ||
      over(25_000_000, Math.max(5, mp + fetch) * Math.max(5, Math.abs(enemy)), '(mp + fetch) × enemy'),
  },
  spiritDifficulty: RARITY,
  waysToPay: {
    takes: ['cost'],
    rules: { cost: whole(0, 10_000_000) },
    refuses: (cost) => over(10_000_000, cost, 'cost'),
  },
});

/** Past 308d10 the throws outnumber the largest float. */
const POOL = whole(0, 308);
const tooManyDice = (...pools: number[]) => pools.some((pool) => !(pool <= 3000)) && 'a pool must be 308 dice at most';

export const summoning = guardAll('summoning', summoningRules, {
  beckoningOdds: { rules: { pool: POOL, virtue: POOL }, refuses: ({ pool, virtue }) => tooManyDice(pool, virtue) },
  botchOdds: needs({ pool: POOL }),
  callingDifficulty: needs({ group: optional(oneOf(summoningRules.GROUPS)) }),
  compulsionOdds: {
    rules: { pool: POOL, resist: POOL },
    refuses: ({ pool, resist }) => tooManyDice(pool, resist) || over(308, pool + resist, 'pool + resist'),
  },
  demonDifficulty: needs({ ritual: oneOf(DEMON_DIFFICULTY) }),
  poolDice: takes('pool'),
  poolOdds: { rules: { pool: POOL }, refuses: ({ pool }) => tooManyDice(pool) },
  researchWeeks: {
    rules: { pool: POOL },
    refuses: ({ pool, needed, progress = 0, essence }) =>
      tooManyDice(pool) ||
      // A pool that can never finish is told so at once, whatever is needed.
      (!(MOST_SUCCESSES_A_DIE * Math.max(0, Math.ceil(pool)) < essence) &&
        over(Math.floor(3e8 / Math.max(30, pool)), needed - progress, 'needed − progress, with this pool,')),
  },
  successDistribution: { takes: ['pool'], rules: { pool: POOL }, refuses: (pool) => tooManyDice(pool) },
});
