import { formatCount, formatOdds } from '../text/format';
import type { Step, Worked } from '../rules/working';
import { resistanceChance, resistanceStep } from './resistance';
import { D100 } from './skill-roll';

/** The least MP that each level of the Spirit Defense ability lets a shaman fight at. */
export const MP_PER_DEFENSE_LEVEL = 3;
/** A success drains 1d3 MP. */
export const DRAIN_SIDES = 3;
const RULE = 'shaman/spirit-combat';

/** One side of a fight. An ordinary spirit has only `mp`. */
export interface Fighter {
  /** Its own MP. They may be 0 while the fetch has some. */
  mp: number;
  /** The limit for topping up from the fetch. Defaults to `mp`. */
  pow?: number;
  /** The fetch's MP. */
  fetch?: number;
  /** Levels of the Spirit Defense ability. */
  defense?: number;
  /** Levels of Spirit Mastery. */
  mastery?: number;
}

export interface Combatants {
  shaman: Fighter;
  enemy: Fighter;
}

export interface SpiritCombat extends Worked {
  win: number;
  lose: number;
  /** The probability that both reach 0 in the same round. */
  neither: number;
  /** The average length of the fight. */
  rounds: number;
  /** `winsWith[n]` is the probability of winning with n MP left in the shaman and the fetch together. */
  winsWith: number[];
  /** The average MP left in the shaman and the fetch together after a win. */
  left: number;
}

/** All the MP that a fighter can lose: its own and its fetch's. */
export const poolOf = ({ mp, fetch = 0 }: Fighter) => mp + fetch;

/** The fighter's own part of `pool`, after topping up to POW, or to the starting MP if that is more. */
export const ownMp = (pool: number, { mp, pow = mp }: Fighter) => Math.min(pool, Math.max(mp, pow));

/** The MP that count for the fighter in both sides' resistance rolls. */
export const fightingMp = (pool: number, fighter: Fighter) =>
  Math.max(ownMp(pool, fighter), MP_PER_DEFENSE_LEVEL * (fighter.defense ?? 0));

/**
 * How a pair of MP totals is left when the shaman's chance is `chance`. A round in which both sides miss repeats the
 * pair, so it only adds to the expected `rounds`. The other figures are probabilities for one face of each d3 rolled.
 */
function exchangeAt(chance: number) {
  // The resistance table is symmetrical, so the two chances add up to 1.
  const [hits, isHit] = [chance / D100.sides, 1 - chance / D100.sides];
  const rounds = 1 / (1 - hits * isHit);
  const eachFace = rounds / DRAIN_SIDES;
  return {
    rounds,
    onlyHits: eachFace * hits * hits,
    onlyIsHit: eachFace * isHit * isHit,
    bothHit: (eachFace * hits * isHit) / DRAIN_SIDES,
  };
}

/** The sum of the shares that one roll of a d3 brings down to `index`. */
const landingOn = (index: number, shares: Float64Array) =>
  (shares[index + 1] as number) + (shares[index + 2] as number) + (shares[index + 3] as number);

/** The sum of the shares that 1d3 + `mastery` brings to 0 or below, once for each face that does. */
const finishedBy = (mastery: number, shares: Float64Array) =>
  shares
    .subarray(0, mastery + DRAIN_SIDES + 1)
    .reduce((sum, share, mp) => sum + share * Math.min(DRAIN_SIDES, mastery + DRAIN_SIDES + 1 - mp), 0);

/**
 * Finds the probability of reaching each pair of MP totals. MP never rise, so one pass from the highest totals down is
 * enough. `wins` is indexed by the shaman's MP left, and `losses` by the enemy's.
 */
function solveCombat({ shaman, enemy }: Combatants) {
  const [mastery, enemyMastery, enemyPool] = [shaman.mastery ?? 0, enemy.mastery ?? 0, poolOf(enemy)];
  const enemyScores = Int32Array.from({ length: enemyPool + 1 }, (_, foe) => fightingMp(foe, enemy));
  const exchanges = Array.from({ length: D100.sides }, (_, chance) => exchangeAt(chance));
  // A row is indexed by the enemy's MP. Its spare places keep `landingOn` from reading past the end.
  const newRow = () => new Float64Array(enemyPool + 1 + mastery + DRAIN_SIDES);
  const [hitting, bothHitting, drained, losses] = [newRow(), newRow(), newRow(), newRow()];
  // One round lowers the shaman's MP only so far, so a few rows are used in turn.
  const rows = Array.from({ length: enemyMastery + DRAIN_SIDES + 1 }, newRow);
  const rowOf = (pool: number) => (pool > 0 ? (rows[pool % rows.length] as Float64Array) : losses);
  const wins = Array<number>(poolOf(shaman) + 1).fill(0);
  rowOf(poolOf(shaman))[enemyPool] = 1;

  let rounds = 0;
  for (let pool = poolOf(shaman); pool > 0; pool--) {
    const [row, score] = [rowOf(pool), fightingMp(pool, shaman)];
    for (let foe = enemyPool; foe > 0; foe--) {
      const exchange = exchanges[resistanceChance(score, enemyScores[foe] as number)] as (typeof exchanges)[number];
      const reached = (row[foe] as number) + landingOn(foe + mastery, hitting);
      rounds += reached * exchange.rounds;
      hitting[foe] = reached * exchange.onlyHits;
      bothHitting[foe] = reached * exchange.bothHit;
      drained[foe] = reached * exchange.onlyIsHit + landingOn(foe + mastery, bothHitting);
    }
    wins[pool] = (row[0] as number) + finishedBy(mastery, hitting);
    drained[0] = finishedBy(mastery, bothHitting);
    row.fill(0);
    for (let drain = 1; drain <= DRAIN_SIDES; drain++) {
      const lower = rowOf(pool - drain - enemyMastery);
      for (let foe = 0; foe <= enemyPool; foe++) lower[foe] = (lower[foe] as number) + (drained[foe] as number);
    }
  }
  return { rounds, wins, losses };
}

/** The working for what a fighter's fetch and abilities add. */
function advantages(who: string, fighter: Fighter): Step[] {
  const { mp, pow, fetch = 0, defense = 0, mastery = 0 } = fighter;
  const own = ownMp(poolOf(fighter), fighter);
  const steps: (Step | false)[] = [
    fetch > 0 && {
      text: `${who} can lose ${mp} + the fetch’s ${fetch}`,
      value: `${mp + fetch} MP`,
      rule: 'shaman/spirit-defense',
    },
    own > mp && {
      text: `${who} tops up from the fetch, to POW ${pow} at most`,
      value: `${own} MP`,
      rule: 'shaman/spirit-defense',
    },
    defense > 0 && {
      text: `${who} never fights below ${MP_PER_DEFENSE_LEVEL} × ${defense}`,
      value: `${MP_PER_DEFENSE_LEVEL * defense} MP`,
      rule: 'shaman/spirit-defense-ability',
    },
    mastery > 0 && {
      text: `${who} has Spirit Mastery, and drains`,
      value: `1d${DRAIN_SIDES}+${mastery} MP`,
      rule: 'shaman/spirit-mastery',
    },
  ];
  return steps.filter((step) => step !== false);
}

function openingSteps({ shaman, enemy }: Combatants): Step[] {
  const [score, enemyScore] = [fightingMp(poolOf(shaman), shaman), fightingMp(poolOf(enemy), enemy)];
  return [
    ...advantages('The shaman', shaman),
    ...advantages('The enemy', enemy),
    resistanceStep('Shaman’s first roll', score, enemyScore),
    resistanceStep('Enemy’s first roll', enemyScore, score),
    { text: 'A success drains', value: `1d${DRAIN_SIDES} MP`, rule: RULE },
  ];
}

const total = (shares: number[]) => shares.reduce((sum, share) => sum + share, 0);

/** Keeps a probability below 1. Either side can always hit, but floating-point sums can round to 1 or more. */
const clampBelowOne = (odds: number) => Math.min(odds, 1 - Number.EPSILON);

/** The exact odds of a fight to the finish, in which both sides roll at once each round. */
export function spiritCombat(sides: Combatants): SpiritCombat {
  const [pool, enemyPool] = [poolOf(sides.shaman), poolOf(sides.enemy)];
  const { rounds, wins: winsWith, losses } = solveCombat(sides);
  const [neither = 0, ...lostTo] = losses;
  const [win, lose] = [clampBelowOne(total(winsWith)), clampBelowOne(total(lostTo))];
  const left = win > 0 ? total(winsWith.map((share, mp) => share * mp)) / win : 0;
  const text = `Wins, over all ${formatCount(pool * enemyPool, 'pair')} of MP totals`;
  const working: Step[] = [...openingSteps(sides), { text, value: formatOdds(win), rule: RULE }];
  return { win, lose, neither, rounds, winsWith, left, working };
}
