import type { Dice } from '../../dice/dice';
import { tidy } from '../../text/typing';
import { declareInput, type Input, type Labelled } from '../input';
import { describeLimits, type Limits, readWholeSum } from './whole';

/** One roll, typed as its total. The limits are those of the dice unless the rules allow more. */
export function rollTotal({ dice, ...options }: Labelled & { dice: Dice } & Partial<Limits>): Input<number> {
  const { min = dice.count, max = dice.count * dice.sides, ...basics } = options;
  const percentile = dice.sides === 100;
  const allowed = `a roll ${describeLimits({ min, max })}${percentile ? ' (00 is 100)' : ''}`;
  return declareInput({ ...basics, lasts: 'attempt' }, { kind: 'total', dice, min, max }, allowed, (typed) => {
    const text = percentile ? tidy(typed).replace(/ ?%$/, '').replace(/^00$/, '100') : typed;
    return readWholeSum(text, { min, max });
  });
}
