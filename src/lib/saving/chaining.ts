// Links omit `turn` and `after` where an entry just follows the previous one, which fits about a third more entries.
import type { Excerpt } from '../journal/entries';

export function withoutPlaces({ entries, ...journal }: Excerpt): Excerpt {
  const shortened = entries.map((entry, index) => {
    const previous = entries[index - 1];
    const isNext = previous && entry.turn === previous.turn + 1 && String(entry.after) === previous.id;
    return isNext ? { ...entry, turn: undefined, after: undefined } : entry;
  });
  return { ...journal, entries: shortened } as Excerpt;
}

/** Restores `turn` and `after`. The data has not been validated yet. */
export function withPlaces(journal: unknown): unknown {
  const { entries } = Object(journal);
  if (!Array.isArray(entries)) return journal;
  let previous: { id?: unknown; turn?: number } | undefined;
  const placed = entries.map((entry) => {
    const isNext =
      previous?.turn !== undefined && entry?.id !== undefined && entry.turn === undefined && entry.after === undefined;
    return (previous = isNext ? { ...entry, turn: Number(previous?.turn) + 1, after: [previous?.id] } : entry);
  });
  return { ...Object(journal), entries: placed };
}
