import type { Impossible } from '../rules/working';
import { type Entry, type NewEntry, newId } from './entries';
import type { Moment } from './replay';

export const targetsOf = ({ effects }: Pick<Entry, 'effects'>) =>
  effects.flatMap((effect) => (effect.do === 'undo' ? [effect.entry] : []));

/** Maps the id of each undone entry to the undos in force against it. An undo can itself be undone. */
export function undoneEntries(entries: readonly Entry[]): Map<string, string[]> {
  const undone = new Map<string, string[]>();
  const later = new Set<string>();
  for (const entry of entries.toReversed()) {
    later.add(entry.id);
    for (const target of undone.has(entry.id) ? [] : targetsOf(entry)) {
      if (!later.has(target)) undone.set(target, [...(undone.get(target) ?? []), entry.id]);
    }
  }
  return undone;
}

/**
 * Builds the entry that undoes one event, including any duplicate records of it. Later entries are unaffected. Returns
 * undefined if the event is already undone. `moments` must be the replay of `entries`.
 */
export function undoEntryFor(
  entries: readonly Entry[],
  moments: readonly Moment[],
  id: string,
): NewEntry | Impossible | undefined {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const entry = byId.get(id);
  if (!entry) return { impossible: 'This journal has no such entry.' };
  if (entry.action === 'create')
    return { impossible: 'The making of a character cannot be undone. Delete it instead.' };
  const undone = undoneEntries(entries);
  if (undone.has(id)) return undefined;

  const moment = moments.find((each) => each.entry === entry || each.alsoWritten.includes(id));
  // Two devices may each have undone the same entry. Restoring it must cancel both undos.
  const undos = targetsOf(entry).flatMap((target) => undone.get(target) ?? []);
  const targets = new Set([moment?.entry.id ?? id, ...(moment?.alsoWritten ?? []), ...undos]);

  let [subject, isUndo] = [entry, true];
  for (
    let earlier;
    (earlier = byId.get(targetsOf(subject)[0] ?? '')) && earlier.turn < subject.turn;
    isUndo = !isUndo
  ) {
    subject = earlier;
  }
  return {
    id: newId(),
    action: 'undo',
    text: `${isUndo ? 'Undid' : 'Brought back'}: ${subject.text}`,
    effects: [...targets].map((target) => ({ do: 'undo', entry: target })),
  };
}
