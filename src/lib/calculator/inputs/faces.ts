// The input of a roll that is kept die by die, and where Roll and a tapped die go on from.
import type { Die, NextDie } from '../../dice/rolling';
import type { Field } from '../form';
import { declareInput, type Input, type InputBasics } from '../input';
import { facesOf } from '../throwing';
import { splitItems } from './list';
import { readWhole } from './whole';

/** The face of each die, in order. `form.dice` says which dice they must fit. */
export function faces(basics: InputBasics): Input<number[]> {
  const allowed = 'the face of each die, split by commas or spaces';
  return declareInput({ ...basics, perAttempt: true }, { kind: 'faces' }, allowed, (text) => {
    const rolled = splitItems(text).map((item) => readWhole(item === '00' ? '100' : item, { min: 0, max: Infinity }));
    return rolled.every((face) => face !== undefined) ? rolled : undefined;
  });
}

export const formatFaces = (faces: readonly number[]) => faces.join(', ');

export interface NextThrow {
  /** The faces that stay: those of an unfinished roll, or none for a new one. */
  kept: number[];
  /** The die that comes next. There is none while the dice are unknown, or once a fight is over. */
  die?: Die;
  /** Played a round at a time, so that one tap too many cannot replace the whole of it. */
  inRounds: boolean;
}

export function nextThrow({ dice, rolled = [] }: Field): NextThrow {
  const [kept, first] = [facesOf(rolled), dice?.([])];
  const [die, inRounds] = [dice?.(kept), Boolean(first?.opensRound)];
  return die || inRounds ? { kept, die, inRounds } : { kept: [], die: first, inRounds };
}

/** How many of the faces come before the latest round, whole or begun. */
export function lastRoundStart(dice: NextDie, faces: readonly number[]): number {
  let start = Math.max(0, faces.length - 1);
  while (start > 0 && !dice(faces.slice(0, start))?.opensRound) start--;
  return start;
}
