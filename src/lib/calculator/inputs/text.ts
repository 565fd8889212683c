import { DICE_LIMITS, parseDice } from '../../dice/notation';
import type { DiceSum } from '../../dice/sum';
import { formatNumber } from '../../format';
import { declareInput, type Input, type InputBasics } from '../input';

/** Dice and numbers, added or subtracted: `3d6+6`. */
export function diceSum(basics: InputBasics): Input<DiceSum> {
  const allowed = `a sum of up to ${DICE_LIMITS.dice} dice of up to ${formatNumber(DICE_LIMITS.sides)} sides, such as 3d6+6`;
  return { ...basics, control: { kind: 'text', keyboard: 'text' }, allowed, parse: parseDice };
}

/** The user's own words, kept as typed. */
export function phrase({ most = 300, ...basics }: InputBasics & { most?: number }): Input<string> {
  return declareInput(basics, { kind: 'text', keyboard: 'text', wide: true }, `up to ${most} characters`, (text) =>
    text.length <= most ? text.trim() : undefined,
  );
}
