import { formatCount, formatOdds } from '../text/format';
import type { Step, Worked } from '../rules/working';
import { resistanceChance, resistanceStep } from './resistance';
import { D100 } from './skill-roll';

/** The least MP that each level of the Spirit Defense ability lets a shaman fight at. */
export const MP_PER_DEFENSE_LEVEL = 3;
/** A success drains 1d3 MP. */
export const DRAIN_SIDES = 3;
const RULE = 'shaman/spirit-combat';

export interface Combatants {
  /** The shaman's own MP. They may be 0 while the fetch has some. */
  mp: number;
  /** The shaman's POW, the limit for topping up from the fetch. Defaults to `mp`. */
  pow?: number;
  /** The fetch's MP. */
  fetch?: number;
  /** Levels of the Spirit Defense ability. */
  defense?: number;
  /** Levels of Spirit Mastery. */
  mastery?: number;
  /** The enemy's MP, at least 1. */
  enemy: number;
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

/** The shaman's part of `pool` (own plus fetch's MP) after topping up to POW, or to the starting MP if higher. */
export function ownMp(pool: number, { mp, pow = mp }: Combatants): number {
  return Math.min(pool, Math.max(mp, pow));
}

/** The MP that count for the shaman in both sides' resistance rolls. */
export function fightingMp(pool: number, sides: Combatants): number {
  return Math.max(ownMp(pool, sides), MP_PER_DEFENSE_LEVEL * (sides.defense ?? 0));
}

function add(shares: Float64Array, index: number, share: number): void {
  shares[index] = (shares[index] ?? 0) + share;
}

/**
 * Computes `reached[pool][enemy]`, the probability of reaching each pair of MP totals. MP never rise, so one pass from
 * the highest totals down is enough. A round in which both sides miss repeats the state, so it is factored out of the
 * transitions and only adds to the expected number of rounds.
 */
function solveCombat(sides: Required<Combatants>) {
  const { mp, fetch, mastery, enemy } = sides;
  const reached = Array.from({ length: mp + fetch + 1 }, () => new Float64Array(enemy + 1));
  reached.at(-1)?.fill(1, enemy);

  let rounds = 0;
  for (const [pool, row] of [...reached.entries()].slice(1).reverse()) {
    const score = fightingMp(pool, sides);
    /** The probability that moves to a lower row for each face of the enemy's d3, indexed by the enemy's MP. */
    const drained = new Float64Array(enemy + 1);
    for (let foe = enemy; foe > 0; foe--) {
      const hits = resistanceChance(score, foe) / D100.sides;
      const isHit = resistanceChance(foe, score) / D100.sides;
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
      const lower = reached[Math.max(0, pool - drain)] ?? row;
      for (let foe = 0; foe <= enemy; foe++) add(lower, foe, drained[foe] ?? 0);
    }
  }
  return { rounds, oddsOf: (pool: number, foe: number) => reached[pool]?.[foe] ?? 0 };
}

function openingSteps(sides: Required<Combatants>): Step[] {
  const { mp, fetch, defense, mastery, enemy } = sides;
  const [own, score] = [ownMp(mp + fetch, sides), fightingMp(mp + fetch, sides)];
  const steps: (Step | false)[] = [
    fetch > 0 && {
      text: `MP to lose: ${mp} + the fetch’s ${fetch}`,
      value: `${mp + fetch} MP`,
      rule: 'shaman/spirit-defense',
    },
    own > mp && {
      text: `Tops up from the fetch, to POW ${sides.pow} at most`,
      value: `${own} MP`,
      rule: 'shaman/spirit-defense',
    },
    defense > 0 && {
      text: `Never fights below ${MP_PER_DEFENSE_LEVEL} × ${defense}`,
      value: `${MP_PER_DEFENSE_LEVEL * defense} MP`,
      rule: 'shaman/spirit-defense-ability',
    },
    resistanceStep('Shaman’s first roll', score, enemy),
    resistanceStep('Enemy’s first roll', enemy, score),
    { text: 'A success drains', value: `1d${DRAIN_SIDES} MP`, rule: RULE },
    mastery > 0 && {
      text: 'With Spirit Mastery, the shaman’s drains',
      value: `1d${DRAIN_SIDES}+${mastery} MP`,
      rule: 'shaman/spirit-mastery',
    },
  ];
  return steps.filter((step) => step !== false);
}

const total = (shares: number[]) => shares.reduce((sum, share) => sum + share, 0);

/** Keeps a probability below 1. Either side can always hit, but floating-point sums can round to 1 or more. */
const clampBelowOne = (odds: number) => Math.min(odds, 1 - Number.EPSILON);

/** The exact odds of a fight to the finish, in which both sides roll at once each round. */
export function spiritCombat({ mp, pow = mp, fetch = 0, defense = 0, mastery = 0, enemy }: Combatants): SpiritCombat {
  const sides = { mp, pow, fetch, defense, mastery, enemy };
  const { rounds, oddsOf } = solveCombat(sides);
  const winsWith = Array.from({ length: mp + fetch + 1 }, (_, pool) => (pool > 0 ? oddsOf(pool, 0) : 0));
  const win = clampBelowOne(total(winsWith));
  const lose = clampBelowOne(total(Array.from({ length: enemy }, (_, below) => oddsOf(0, below + 1))));
  const left = total(winsWith.map((share, pool) => share * pool)) / win;
  const text = `Wins, over all ${formatCount((mp + fetch) * enemy, 'pair')} of MP totals`;
  const working: Step[] = [...openingSteps(sides), { text, value: formatOdds(win), rule: RULE }];
  return { win, lose, neither: oddsOf(0, 0), rounds, winsWith, left, working };
}
