// Dice that are counted instead of added: `7d10>=7` is the number of d10s that show 7 or more.
import type { Parsed } from '../text/typing';
import { Distribution } from './distribution';
import { parseDice, withoutChatCommand } from './notation';

export interface CountedDice {
  count: number;
  sides: number;
  /** The lowest face that counts. */
  atLeast: number;
}

/** Returns undefined if the text does not ask for a count. */
export function parseCounted(typed: string): Parsed<CountedDice> | undefined {
  const [, dice, sign, face] = /^(.*[\d%]) ?(>=|=>|≥|t|>|<=?|≤) ?(\d+)$/.exec(withoutChatCommand(typed)) ?? [];
  if (!dice) return undefined;
  const parsed = parseDice(dice);
  if (parsed.error !== undefined) return parsed;
  const [term, other] = parsed.value.terms;
  if (!term || other || term.keep || term.times || term.sign < 0 || parsed.value.bonus)
    return { error: 'Count one group of dice, such as 7d10>=7.' };
  if (sign === '<' || sign === '<=' || sign === '≤') return { error: 'Only high faces can be counted, as in 7d10>=7.' };
  const atLeast = Number(face);
  // Roll20 counts the face itself, and other dice bots do not.
  if (sign === '>') return { error: `Dice bots read > in two ways. Type >=${atLeast} or >=${atLeast + 1}.` };
  if (atLeast < 1 || atLeast > term.sides) return { error: `Use a face from 1 to ${term.sides} after ${sign}.` };
  return { value: { count: term.count, sides: term.sides, atLeast } };
}

export const countedDistribution = ({ count, sides, atLeast }: CountedDice) =>
  Distribution.die(sides)
    .map((face) => Number(face >= atLeast))
    .repeat(count);
