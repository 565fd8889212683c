import { checkNumbers, checkSize } from '../rules/arguments';
import type { Dice } from './dice';

const MOST_ROLLED = 5_000_000;

/** The source of randomness, supplied by the caller. Returns a fair face from 1 to `sides`. */
export type RollDie = (sides: number) => number;

export interface Die {
  sides: number;
  /** What it decides, such as "Element", when the dice of one roll have different purposes. */
  purpose?: string;
  /** The first die of a round, in a procedure that is played a round at a time. */
  opensRound?: boolean;
}

/** How a die counts, where it does not simply add its face. */
export interface DieRole {
  dropped?: boolean;
  sign?: 1 | -1;
  times?: number;
  /** In a pool. */
  successes?: number;
}

export interface RolledDie extends DieRole {
  sides: number;
  face: number;
}

/** Returns the die that a procedure needs after these faces, or undefined once it is complete. */
export type NextDie = (faces: readonly number[]) => Die | undefined;

/** A procedure whose dice are all known before any is rolled. */
export function fixedDice(...handfuls: readonly Dice[]): NextDie {
  const all = handfuls.reduce((sum, { count }) => sum + Math.abs(count), 0);
  checkSize('The count of dice', all, MOST_ROLLED);
  const dice = handfuls.flatMap(({ count, sides }) => Array<Die>(count).fill({ sides }));
  return (faces) => dice[faces.length];
}

/** Continues from the `rolled` faces until the procedure is complete. Returns all the dice, including those. */
export function rollOut(next: NextDie, rollDie: RollDie, rolled: readonly number[] = []): RolledDie[] {
  const faces: number[] = [];
  const dice: RolledDie[] = [];
  for (let die = next(faces); die; die = next(faces)) {
    checkSize('The count of dice', faces.length + 1, MOST_ROLLED);
    const face = rolled[faces.length] ?? rollDie(die.sides);
    faces.push(face);
    dice.push({ sides: die.sides, face });
  }
  checkNumbers({ faces });
  return dice;
}
