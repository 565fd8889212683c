import type { Impossible } from '../working';
import { type Character, type Entry, newId, nextTurn, withEntry } from './entries';

export const targetsOf = ({ effects }: Entry) =>
  effects.flatMap((effect) => (effect.do === 'undo' ? [effect.entry] : []));

/** By the id of each entry that does not count, the undos that are in force against it. An undo can be undone too. */
export function undoneEntries(entries: readonly Entry[]): Map<string, string[]> {
  const undone = new Map<string, string[]>();
  for (const entry of entries.toReversed()) {
    if (undone.has(entry.id)) continue;
    for (const target of targetsOf(entry)) undone.set(target, [...(undone.get(target) ?? []), entry.id]);
  }
  return undone;
}

/** Takes back one entry, and leaves all later ones standing. One that is already undone stays so. */
export function undo(character: Character, id: string): Character | Impossible {
  const find = (wanted?: string) => character.entries.find((entry) => entry.id === wanted);
  const entry = find(id);
  if (!entry) return { impossible: 'This journal has no such entry.' };
  const undone = undoneEntries(character.entries);
  if (undone.has(id)) return character;

  // Two devices may each have undone the same entry. Bringing it back takes back both undos.
  const targets = undone.get(targetsOf(entry)[0] ?? '') ?? [id];
  let [subject, isUndo] = [entry, true];
  for (let earlier; (earlier = find(targetsOf(subject)[0])) && earlier.turn < subject.turn; isUndo = !isUndo) {
    subject = earlier;
  }
  return withEntry(character, {
    id: newId(),
    turn: nextTurn(character),
    action: 'undo',
    text: `${isUndo ? 'Undid' : 'Brought back'}: ${subject.text}`,
    effects: targets.map((target) => ({ do: 'undo', entry: target })),
  });
}
