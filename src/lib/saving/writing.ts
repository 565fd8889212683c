// Serialises journals and records in format 3, which files and links both use.
import type { Values } from '../calculator/input';
import { type Excerpt, type Journal, latestOf, LIMITS } from '../journal/entries';
import type { SentCard } from '../game-table/sent-cards';
import { TABLE } from '../game-table/table';
import type { LoggedRoll, PinInputs } from './records';

export const FORMAT = 'spirit-codex';
/** A change that an older edition would misread needs a new version, an upgrade step and a test fixture. */
export const VERSION = 3;
export const FILE_LIMIT = `${LIMITS.fileSize / 1_000_000} MB`;

/** A journal that cannot be read, exactly as it was stored. */
export interface DamagedJournal {
  name: string;
  why: string;
  stored?: unknown;
}

export interface Saved {
  journals: readonly Excerpt[];
  damaged?: readonly DamagedJournal[];
  /** Cards sent without their table. */
  cards?: readonly SentCard[];
  pinInputs?: readonly PinInputs[];
  /** Each calculator's last inputs, as a query string. */
  lastInputs?: Values;
  rolls?: readonly LoggedRoll[];
}

export function fileText({ journals, ...records }: Partial<Saved>): string {
  const part = (isTable: boolean) => {
    const found = journals?.filter(({ system }) => (system === TABLE) === isTable);
    return found?.length ? found : undefined;
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, characters: part(false), tables: part(true), ...records });
}

const sizeOf = (data: unknown) => new TextEncoder().encode(JSON.stringify(data)).length + 1;

/** Bytes reserved for a file's top-level fields and for an excerpt's `follows`. */
const OVERHEAD = 4000;

/** Packs items in order into groups of at most `room` bytes. */
function packed<T>(items: readonly T[], room: number): T[][] {
  const groups: T[][] = [];
  let left = -1;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > left) {
      groups.push([]);
      left = room;
    }
    groups.at(-1)?.push(item);
    left -= size;
  }
  return groups;
}

/** Splits a journal into consecutive excerpts with at most `room` bytes of entries each. */
function excerptsOf({ entries, ...journal }: Journal, room: number): Excerpt[] {
  let count = 0;
  return packed(entries, room).map((part) => {
    const follows = count > 0 ? { ids: latestOf(entries.slice(0, count)), count } : undefined;
    count += part.length;
    return { ...journal, entries: part, follows };
  });
}

/** Serialises everything as one file, or as several if it exceeds `limit`. Import those together or in order. */
export function fileTexts({ journals, damaged = [], ...records }: Saved, limit = LIMITS.fileSize): string[] {
  const whole = fileText({ journals, ...(damaged.length > 0 && { damaged }), ...records });
  if (new TextEncoder().encode(whole).length <= limit) return [whole];
  const excerpts = journals.flatMap((journal) => excerptsOf(journal, limit - 2 * OVERHEAD));
  return [
    ...packed(excerpts, limit - OVERHEAD).map((part) => fileText({ journals: part })),
    ...damaged.map((each) => fileText({ damaged: [each] })),
    ...(Object.keys(records).length > 0 ? [fileText(records)] : []),
  ];
}
