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

function add(shares: Float64Array, index: number, share: number): void {
  shares[index] = (shares[index] ?? 0) + share;
}

/**
 * Computes `reached[pool][foe]`, the probability of reaching each pair of MP totals. MP never rise, so one pass from
 * the highest totals down is enough. A round in which both sides miss repeats the state, so it is factored out of the
 * transitions and only adds to the expected number of rounds.
 */
function solveCombat({ shaman, enemy }: Combatants) {
  const [mastery, enemyMastery, enemyPool] = [shaman.mastery ?? 0, enemy.mastery ?? 0, poolOf(enemy)];
  const enemyScores = Int32Array.from({ length: enemyPool + 1 }, (_, foe) => fightingMp(foe, enemy));
  const reached = Array.from({ length: poolOf(shaman) + 1 }, () => new Float64Array(enemyPool + 1));
  reached.at(-1)?.fill(1, enemyPool);

  let rounds = 0;
  for (const [pool, row] of [...reached.entries()].slice(1).reverse()) {
    const score = fightingMp(pool, shaman);
    /** The probability that moves to a lower row for each face of the enemy's d3, indexed by the enemy's MP. */
    const drained = new Float64Array(enemyPool + 1);
    for (let foe = enemyPool; foe > 0; foe--) {
      if (!row[foe]) continue;
      const hits = resistanceChance(score, enemyScores[foe] ?? 0) / D100.sides;
      // The resistance table is symmetrical, so the two chances add up to 1.
      const isHit = 1 - hits;
      const expectedRounds = (row[foe] ?? 0) / (1 - (1 - hits) * (1 - isHit));
      const eachHit = (expectedRounds * hits) / DRAIN_SIDES;
      rounds += expectedRounds;
      add(drained, foe, (expectedRounds * (1 - hits) * isHit) / DRAIN_SIDES);
      for (let drain = 1; drain <= DRAIN_SIDES; drain++) {
        const foeLeft = Math.max(0, foe - drain - mastery);
        add(row, foeLeft, eachHit * (1 - isHit));
        add(drained, foeLeft, (eachHit * isHit) / DRAIN_SIDES);
      }
    }
    for (let drain = 1; drain <= DRAIN_SIDES; drain++) {
      const lower = reached[Math.max(0, pool - drain - enemyMastery)] ?? row;
      for (let foe = 0; foe <= enemyPool; foe++) add(lower, foe, drained[foe] ?? 0);
    }
  }
  return { rounds, oddsOf: (pool: number, foe: number) => reached[pool]?.[foe] ?? 0 };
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
  const { rounds, oddsOf } = solveCombat(sides);
  const winsWith = Array.from({ length: pool + 1 }, (_, left) => (left > 0 ? oddsOf(left, 0) : 0));
  const win = clampBelowOne(total(winsWith));
  const lose = clampBelowOne(total(Array.from({ length: enemyPool }, (_, below) => oddsOf(0, below + 1))));
  const left = win > 0 ? total(winsWith.map((share, mp) => share * mp)) / win : 0;
  const text = `Wins, over all ${formatCount(pool * enemyPool, 'pair')} of MP totals`;
  const working: Step[] = [...openingSteps(sides), { text, value: formatOdds(win), rule: RULE }];
  return { win, lose, neither: oddsOf(0, 0), rounds, winsWith, left, working };
}
