// A roll in progress: which die comes next, and how the dice so far are written in their input.
import type { Die, NextDie, RollDie, RolledDie } from '../dice/rolling';
import type { Field } from './form';
import type { Control } from './input';

export const PERCENTILE = 100;

/** Ends the text of a roll whose last die is still being tapped in. */
const UNFINISHED = '…';

export const facesOf = (dice: readonly RolledDie[]) => dice.map(({ face }) => face);

/** "10, 3, 9…" is two dice and the tens of a d100. */
export const formatFaces = (faces: readonly number[], tens?: number) =>
  [...faces, ...(tens === undefined ? [] : [tens + UNFINISHED])].join(', ');

/** A total that is not complete: "4+5+…" for two dice of three, and "3…" for the tens of a d100. */
export function formatTaps(faces: readonly number[], tens?: number): string {
  if (tens !== undefined) return tens + UNFINISHED;
  return faces.length > 0 ? [...faces, UNFINISHED].join('+') : '';
}

/** Parses an unfinished roll from `formatFaces` or `formatTaps`. `rest` is the text of the completed dice. */
export function readUnfinished(
  control: Control,
  text = '',
): (Pick<Field, 'tapped' | 'tens'> & { rest?: string }) | undefined {
  if (!text.endsWith(UNFINISHED)) return undefined;
  const [, rest, digit] = /^(|.*[, ])(\d)$/.exec(text.slice(0, -1)) ?? [];
  if (control.kind === 'faces') return digit ? { rest, tens: Number(digit) } : undefined;
  if (control.kind !== 'total') return undefined;
  const { count, sides } = control.dice;
  if (sides === PERCENTILE) return digit && !rest ? { tapped: [], tens: Number(digit) } : undefined;
  const tapped = /^(\d+[+ ])+$/.test(text.slice(0, -1)) ? text.split(/[+ ]/).slice(0, -1).map(Number) : [];
  const fits = tapped.length > 0 && tapped.length < count && tapped.every((face) => face >= 1 && face <= sides);
  return fits ? { tapped } : undefined;
}

interface NextThrow {
  /** The faces to keep: those of an unfinished roll, or none for a new one. */
  kept: number[];
  /** The die that comes next. There is none while the dice are unknown, or once a fight is over. */
  die?: Die;
  /** The roll is played in rounds, so an extra tap after the last round does not start a new roll. */
  inRounds: boolean;
}

export function nextThrow({ dice, rolled = [] }: Field): NextThrow {
  const [kept, first] = [facesOf(rolled), dice?.([])];
  const [die, inRounds] = [dice?.(kept), Boolean(first?.opensRound)];
  return die || inRounds ? { kept, die, inRounds } : { kept: [], die: first, inRounds };
}

/** The index of the first face of the latest round, whether or not that round is complete. */
export function lastRoundStart(dice: NextDie, faces: readonly number[]): number {
  let start = Math.max(0, faces.length - 1);
  while (start > 0 && !dice(faces.slice(0, start))?.opensRound) start--;
  return start;
}

/** Rolls the dice that follow `kept`, until the roll or the round is complete. */
export function continueRoll(dice: NextDie, kept: readonly number[], rollDie: RollDie): RolledDie[] {
  const faces = [...kept];
  const thrown: RolledDie[] = [];
  for (let die = dice(faces); die && !(die.opensRound && thrown.length > 0); die = dice(faces)) {
    const face = rollDie(die.sides);
    faces.push(face);
    thrown.push({ sides: die.sides, face });
  }
  return thrown;
}
