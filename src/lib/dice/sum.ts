import { checkNumbers, checkWhole } from '../rules/arguments';
import { DICE_LIMITS } from './dice';
import type { DieRole, RolledDie } from './rolling';
import type { Keep } from './kept-ways';

/** One group of identical dice in a sum. */
export interface DiceTerm {
  count: number;
  sides: number;
  sign: 1 | -1;
  /** Left out when every die counts. */
  keep?: Keep;
  /** What the group's total is multiplied by. Left out when it is 1. */
  times?: number;
}

/** Dice and numbers added and subtracted, as in `1d6−1d6+20` or `4d6kh3+2d6×10`. */
export interface DiceSum {
  terms: readonly DiceTerm[];
  bonus: number;
}

/** Throws if any part of a sum is not a usable number. */
export function checkSum({ terms, bonus }: DiceSum): void {
  checkNumbers({ bonus });
  for (const { count, sides, sign, keep, times = 1 } of terms) {
    checkNumbers({ count, sides, sign, times });
    if (keep) checkWhole('keep.count', keep.count, 1, count);
  }
}

const formatTerm = ({ count, sides, sign, keep, times }: DiceTerm) =>
  `${sign < 0 ? '−' : '+'}${count}d${sides}${keep ? `k${keep.end[0]}${keep.count}` : ''}${times ? `×${times}` : ''}`;

export function formatSum({ terms, bonus }: DiceSum): string {
  checkSum({ terms, bonus });
  const dice = terms.map(formatTerm).join('');
  const number = bonus === 0 && dice ? '' : `${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}`;
  return (dice + number).replace(/^\+/, '');
}

const keptCount = ({ count, keep }: DiceTerm) => keep?.count ?? count;

/** How far a group's highest total lies above its lowest, before it is multiplied. */
export const termSpan = (term: DiceTerm) => keptCount(term) * (term.sides - 1);

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a);

/** The lowest and highest totals, and the `step` between possible totals, such as 10 for 2d6×10. */
export function sumBounds({ terms, bonus }: DiceSum): { min: number; max: number; step: number } {
  const min = terms.reduce(
    (sum, term) => sum + keptCount(term) * (term.sign > 0 ? 1 : -term.sides) * (term.times ?? 1),
    bonus,
  );
  const max = terms.reduce((sum, term) => sum + termSpan(term) * (term.times ?? 1), min);
  return { min, max, step: terms.reduce((step, { times = 1 }) => commonFactor(step, times), 0) || 1 };
}

/** How far keeping moves a group's mean from the middle of its range. */
function keptMeanShift({ count, sides, sign, keep, times = 1 }: DiceTerm): number {
  if (!keep) return 0;
  checkWhole('count', count, 1, DICE_LIMITS.dice);
  checkWhole('sides', sides, 1, DICE_LIMITS.sides);
  // A die's value is the number of thresholds that it meets, so count the throws in which `reach` dice meet each one.
  let pips = 0;
  for (let faces = 1; faces <= sides; faces++) {
    for (let reach = count, throws = faces ** count; reach > 0; reach--) {
      pips += throws * Math.min(reach, keep.count);
      throws = (throws * reach * (sides - faces)) / (faces * (count - reach + 1));
    }
  }
  return (pips / sides ** count - (keep.count * (sides + 1)) / 2) * sign * (keep.end === 'highest' ? times : -times);
}

export function sumRange(sum: DiceSum): { min: number; max: number; mean: number } {
  checkSum(sum);
  const { min, max } = sumBounds(sum);
  return { min, max, mean: sum.terms.reduce((mean, term) => mean + keptMeanShift(term), (min + max) / 2) };
}

/** The role of each face, in order. A group drops no dice until it is complete. Of tied dice, the first is dropped. */
export function dieRoles({ terms }: DiceSum, faces: readonly number[]): Required<Omit<DieRole, 'successes'>>[] {
  let start = 0;
  return terms.flatMap(({ count, sign, keep, times = 1 }) => {
    const group = faces.slice(start, (start += count)).map((face) => ({ face, role: { dropped: false, sign, times } }));
    if (keep && group.length === count) {
      const worstFirst = [...group].sort((a, b) => (keep.end === 'highest' ? a.face - b.face : b.face - a.face));
      for (const { role } of worstFirst.slice(0, count - keep.count)) role.dropped = true;
    }
    return group.map(({ role }) => role);
  });
}

/** The rolled dice of a sum, each with its role, for drawing. */
export function withRoles(sum: DiceSum, dice: readonly RolledDie[]): RolledDie[] {
  const roles = dieRoles(
    sum,
    dice.map(({ face }) => face),
  );
  return dice.map((die, index) => ({ ...die, ...roles[index] }));
}

/** `faces` lists every die in the order written, including dropped ones. */
export function sumTotal(sum: DiceSum, faces: readonly number[]): number {
  checkSum(sum);
  checkNumbers({ faces });
  return dieRoles(sum, faces).reduce(
    (total, { dropped, sign, times }, index) => (dropped ? total : total + (faces[index] ?? 0) * sign * times),
    sum.bonus,
  );
}

/** Whether a group must be counted separately and then convolved with the rest, which is slow. */
export const isCountedSeparately = ({ keep, times = 1 }: DiceTerm, step: number) =>
  keep !== undefined || times !== step;
