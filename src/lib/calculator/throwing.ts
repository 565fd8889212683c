import type { NextDie, RollDie, RolledDie } from '../dice/rolling';

export const facesOf = (dice: readonly RolledDie[]) => dice.map(({ face }) => face);

/** The dice that follow `kept`, until the roll or the round is settled. */
export function throwOn(dice: NextDie, kept: readonly number[], rollDie: RollDie): RolledDie[] {
  const faces = [...kept];
  const thrown: RolledDie[] = [];
  for (let die = dice(faces); die && !(die.opensRound && thrown.length > 0); die = dice(faces)) {
    const face = rollDie(die.sides);
    faces.push(face);
    thrown.push({ sides: die.sides, face });
  }
  return thrown;
}
