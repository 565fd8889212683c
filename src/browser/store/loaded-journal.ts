// Loads a stored journal by replaying it, and caches the result until its revision changes.
import { TABLE } from '../../lib/game-table/table';
import { type Checkpoint, replayAndCheckpoint, type Replayed, replayFrom, START } from '../../lib/journal/checkpoint';
import type { Entry, Journal } from '../../lib/journal/entries';
import type { Rules } from '../../lib/journal/rules';
import { checkEntries, checkExcerpt } from '../../lib/journal/schema';
import type { Impossible } from '../../lib/rules/working';
import { pagesOf, type JournalHeader, type Transaction } from './database';
import { PLAYABLE } from '../systems/sheets';

/** This module's URL contains a hash of the replay code. A checkpoint with a different URL is ignored. */
export const EDITION = import.meta.url;
export const KINDS_OF_JOURNAL = [...PLAYABLE, TABLE];

/** A loaded journal: its header and its replayed state. */
export interface LoadedJournal extends Omit<JournalHeader, 'recent'>, Replayed {
  count: number;
  /** Set if the stored checkpoint was unusable: the entries before the new one, for the next write to store. */
  passed?: readonly Entry[];
}

/** A stored journal that cannot be replayed. */
export interface Damaged extends Impossible {
  /** With its entries exactly as they are stored. */
  journal: Omit<Journal, 'entries'> & { entries: unknown[] };
}

/** The data needed to load a journal: a cached result, a checkpoint and recent entries, or all the entries. */
export type StoredJournalData = { stored: JournalHeader } & (
  { loaded: LoadedJournal } | { checkpoint: Checkpoint; recent: Entry[] } | { entries: unknown[] }
);

const cache = new Map<string, LoadedJournal>();

export const lastReplayed = (id: string) => cache.get(id);
export const remember = (loaded: LoadedJournal) => void cache.set(loaded.id, loaded);

export async function storedEntries(stores: Transaction, { id, recent }: JournalHeader): Promise<unknown[]> {
  return [...(await stores.objectStore('pages').getAll(pagesOf(id))), recent].flat();
}

export function checkStored({ id, system }: JournalHeader, entries: unknown[]): Journal | Damaged {
  const journal = { id, system, entries };
  const checked = checkExcerpt(journal, KINDS_OF_JOURNAL);
  return 'impossible' in checked ? { ...checked, journal } : checked;
}

export async function readStored(stores: Transaction, stored: JournalHeader): Promise<StoredJournalData> {
  const loaded = cache.get(stored.id);
  if (loaded && loaded.revision === stored.revision) return { stored, loaded };
  const checkpoint = await stores.objectStore('checkpoints').get(stored.id);
  const recent = checkpoint?.edition === EDITION && Array.isArray(stored.recent) && checkEntries(stored.recent);
  return checkpoint && Array.isArray(recent)
    ? { stored, checkpoint, recent }
    : { stored, entries: await storedEntries(stores, stored) };
}

export const withReplay = (stored: Omit<JournalHeader, 'recent'>, replay: Replayed): LoadedJournal => ({
  ...stored,
  ...replay,
  count: replay.checkpoint.count + replay.recent.length,
});

/** `rules` are absent for a system that this edition does not know. */
export function toLoadedJournal(reading: StoredJournalData, rules: Rules | undefined): LoadedJournal | Damaged {
  if ('loaded' in reading) return reading.loaded;
  const { stored } = reading;
  let loaded: LoadedJournal;
  if ('checkpoint' in reading)
    loaded = withReplay(stored, replayFrom(rules as Rules, reading.checkpoint, reading.recent));
  else {
    const journal = checkStored(stored, reading.entries);
    if ('impossible' in journal) return journal;
    loaded = withReplay(stored, replayAndCheckpoint(rules as Rules, START, journal.entries));
  }
  remember(loaded);
  return loaded;
}
