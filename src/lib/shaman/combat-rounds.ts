// A spirit combat played with real dice. `spirit-combat.ts` has its odds.
import type { Die, NextDie } from '../dice/rolling';
import type { Step, Worked } from '../rules/working';
import { resistanceChance } from './resistance';
import { D100, formatRoll } from './skill-roll';
import { type Combatants, DRAIN_SIDES, type Fighter, fightingMp, ownMp, poolOf } from './spirit-combat';

const RULE = 'shaman/spirit-combat';

interface Attack {
  chance: number;
  roll: number;
  /** The MP that it drains: 0 for a miss. */
  drain: number;
}

export interface Round {
  shaman: Attack;
  enemy: Attack;
}

export interface Fight {
  /** The completed rounds. */
  rounds: Round[];
  /** Both sides after those rounds, each topped up from its fetch for the next round. */
  now: Record<keyof Combatants, Required<Fighter>>;
  /** Set when the fight is over. */
  result?: 'won' | 'lost' | 'neither';
  /** The next die to roll, if the fight is not over. */
  next?: Die;
}

function fighterWith(pool: number, fighter: Fighter): Required<Fighter> {
  const { mp, pow = mp, defense = 0, mastery = 0 } = fighter;
  const own = ownMp(pool, fighter);
  return { mp: own, pow: Math.max(mp, pow), fetch: pool - own, defense, mastery };
}

/** Plays until `faces` runs out. Each round uses the shaman's d100, a d3 if it hits, then the same for the enemy. */
export function playFight({ faces, ...sides }: Combatants & { faces: readonly number[] }): Fight {
  const rounds: Round[] = [];
  let [pool, foe, used] = [poolOf(sides.shaman), poolOf(sides.enemy), 0];
  let next: Die | undefined;

  const attack = (who: string, chance: number, bonus: number, opensRound = false): Attack | undefined => {
    const roll = faces[used++];
    const face = roll !== undefined && roll <= chance ? faces[used++] : 0;
    if (roll === undefined) next = { sides: D100.sides, purpose: `${who}, ${chance}%`, opensRound };
    else if (face === undefined) next = { sides: DRAIN_SIDES, purpose: `${who}’s drain` };
    else return { chance, roll, drain: face && face + bonus };
    return undefined;
  };
  while (pool > 0 && foe > 0) {
    const [score, enemyScore] = [fightingMp(pool, sides.shaman), fightingMp(foe, sides.enemy)];
    const shaman = attack('the shaman', resistanceChance(score, enemyScore), sides.shaman.mastery ?? 0, true);
    const enemy = shaman && attack('the enemy', resistanceChance(enemyScore, score), sides.enemy.mastery ?? 0);
    if (!shaman || !enemy) break;
    rounds.push({ shaman, enemy });
    foe = Math.max(0, foe - shaman.drain);
    pool = Math.max(0, pool - enemy.drain);
  }

  const now = { shaman: fighterWith(pool, sides.shaman), enemy: fighterWith(foe, sides.enemy) };
  if (next) return { rounds, now, next };
  return { rounds, now, result: pool > 0 ? 'won' : foe > 0 ? 'lost' : 'neither' };
}

export const fightDice =
  (sides: Combatants): NextDie =>
  (faces) =>
    playFight({ ...sides, faces }).next;

const describeAttack = (who: string, { chance, roll, drain }: Attack) =>
  `${who} rolls ${formatRoll(roll)} at ${chance}% and ${drain ? `drains ${drain}` : 'misses'}`;

export const describeRound = ({ shaman, enemy }: Round) =>
  `${describeAttack('Shaman', shaman)}. ${describeAttack('Enemy', enemy)}.`;

export function fightWorking({ rounds }: Fight): Worked {
  return {
    working: rounds.map((round, at): Step => ({ text: `Round ${at + 1}: ${describeRound(round)}`, rule: RULE })),
  };
}
