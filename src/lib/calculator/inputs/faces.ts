import { declareInput, type Input, type Labelled } from '../input';
import { splitItems } from './list';
import { readWhole } from './whole';

/** The face of each die, in order. `form.dice` sets the dice that they are validated against. */
export function faces(basics: Labelled): Input<number[]> {
  const allowed = 'the face of each die, split by commas or spaces';
  return declareInput({ ...basics, lasts: 'attempt' }, { kind: 'faces' }, allowed, (text) => {
    const rolled = splitItems(text).map((item) => readWhole(item === '00' ? '100' : item, { min: 0, max: Infinity }));
    return rolled.every((face) => face !== undefined) ? rolled : undefined;
  });
}
