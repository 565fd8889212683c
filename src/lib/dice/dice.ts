import { checkNumbers } from '../rules/arguments';

export const DICE_LIMITS = { dice: 100, sides: 1000, bonus: 100_000, terms: 10 } as const;

export const MOST_OUTCOMES = 10_000_000;
/** Limits the number of totals × the digits of each count, which is the memory that exact counts need. */
export const MOST_DIGITS = 3_100_000_000;

/** A group of identical dice, of which one may be dropped. */
export interface Dice {
  count: number;
  sides: number;
  drop?: 'lowest' | 'highest';
}

export function formatDice({ count, sides, drop }: Dice): string {
  checkNumbers({ count, sides });
  return `${count}d${sides}${drop ? `, drop the ${drop}` : ''}`;
}

/** Which of the faces does not count, if one is dropped. */
export function droppedIndex({ drop }: Dice, faces: readonly number[]): number | undefined {
  checkNumbers({ faces });
  return drop && faces.indexOf(drop === 'lowest' ? Math.min(...faces) : Math.max(...faces));
}

export function diceTotal(dice: Dice, faces: readonly number[]): number {
  const dropped = droppedIndex(dice, faces);
  return faces.reduce((sum, face, index) => (index === dropped ? sum : sum + face), 0);
}
