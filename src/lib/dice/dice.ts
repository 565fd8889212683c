/** A handful of like dice, of which one may be dropped. */
export interface Dice {
  count: number;
  sides: number;
  drop?: 'lowest' | 'highest';
}

export function formatDice({ count, sides, drop }: Dice): string {
  return `${count}d${sides}${drop ? `, drop the ${drop}` : ''}`;
}

/** Which of the faces does not count, if one is dropped. */
export function droppedIndex({ drop }: Dice, faces: readonly number[]): number | undefined {
  return drop && faces.indexOf(drop === 'lowest' ? Math.min(...faces) : Math.max(...faces));
}

export function diceTotal(dice: Dice, faces: readonly number[]): number {
  const dropped = droppedIndex(dice, faces);
  return faces.reduce((sum, face, index) => (index === dropped ? sum : sum + face), 0);
}
