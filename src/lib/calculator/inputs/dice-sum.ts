import { DICE_LIMITS } from '../../dice/dice';
import { parseDice } from '../../dice/notation';
import type { DiceSum } from '../../dice/sum';
import { formatNumber } from '../../text/format';
import type { Input, InputBasics } from '../input';

/** Dice and numbers, added or subtracted: `3d6+6`. */
export function diceSum(basics: InputBasics): Input<DiceSum> {
  const allowed = `a sum of up to ${DICE_LIMITS.dice} dice of up to ${formatNumber(DICE_LIMITS.sides)} sides, such as 3d6+6`;
  return { ...basics, control: { kind: 'text', keyboard: 'text' }, allowed, parse: parseDice };
}
