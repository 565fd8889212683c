import { formatNumber } from '../format';
import { type Parsed, tidy } from '../typing';
import type { DiceSum } from './sum';

export const DICE_LIMITS = { dice: 100, sides: 1000, bonus: 100_000, terms: 10 } as const;

const UNREADABLE = { error: 'Type dice and numbers, added or subtracted, such as 3d6+6.' };
const TERM = /([+-])(?:(\d*)d(\d+)|(\d+))/g;

/** Rewrites typed dice as signed terms with no spaces: `3 D6 6` becomes `+3d6+6`. */
function signedTerms(text: string): string {
  return `+${text}`
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/d ?(%|00(?!\d))/g, 'd100')
    .replace(/d (?=\d)/g, 'd')
    .replace(/ ?([+-]) ?/g, '$1')
    .replace(/(?<![d\d])(\d+) d/g, '$1d')
    .replace(/ /g, '+') // A link turns a bare + into a space.
    .replace(/^\+\+/, '+')
    .replace(/\+-/g, '-');
}

/** Reads dice as people type them: `3D6 + 6`, `d20`, `d%`, `2d6−2`. */
export function parseDice(typed: string): Parsed<DiceSum> {
  const text = tidy(typed);
  if (/[\d%] \d+ d/.test(text)) {
    return { error: 'That could be a bonus or a number of dice. Put + between the terms, as in 3d6+2d4.' };
  }
  const signed = signedTerms(text);
  if (signed.replace(TERM, '') !== '') return UNREADABLE;

  const terms: DiceSum['terms'][number][] = [];
  let bonus = 0;
  for (const [, symbol, count, sides, number] of signed.matchAll(TERM)) {
    const sign = symbol === '-' ? -1 : 1;
    if (Number(number) > DICE_LIMITS.bonus)
      return { error: `A number can be ${formatNumber(DICE_LIMITS.bonus)} at most.` };
    if (number) bonus += sign * Number(number);
    else terms.push({ count: Number(count || 1), sides: Number(sides), sign });
  }
  if (terms.some(({ count }) => count < 1) || terms.reduce((all, { count }) => all + count, 0) > DICE_LIMITS.dice) {
    return { error: `Use 1 to ${DICE_LIMITS.dice} dice in all.` };
  }
  if (terms.some(({ sides }) => sides < 1 || sides > DICE_LIMITS.sides)) {
    return { error: `A die has 1 to ${formatNumber(DICE_LIMITS.sides)} sides.` };
  }
  if (terms.length > DICE_LIMITS.terms) return { error: `Use at most ${DICE_LIMITS.terms} groups of dice.` };
  return { value: { terms, bonus } };
}
