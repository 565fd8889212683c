// Migrates the first release's data: its lists from localStorage, and its characters from a separate database. The old
// data is kept for 30 days after verification, because a tab running that release may still write to it.
import { deleteDB, wrap } from 'idb';
import { changesSince, type Format1 } from '../../lib/game-table/format-1';
import { TABLE } from '../../lib/game-table/table';
import { checkExcerpt } from '../../lib/journal/schema';
import { readText } from '../../lib/saving/reading';
import { type StoreTransaction, inStore } from './changes';
import { pagesOf } from './database';
import type { Damaged } from './loaded-journal';
import { addRolls } from './log';
import {
  readLocalCache,
  FIRST_RELEASE_KEY,
  lastInputsKey,
  openExisting,
  playingKey,
  writeLocalCache,
} from './presence';
import { PLAYABLE } from '../systems/sheets';
import { cacheForFirstPaint, openTableIn, pinInputsKey, writeToTable } from './table-writing';

const PROGRESS = 'migration';
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** What has been migrated so far. It is written in the same transaction as the data, so the two always agree. */
interface Progress {
  text?: string;
  /** The number of entries migrated, by character id. */
  counts: Partial<Record<string, number>>;
  /** When the migrated data was last verified by reading it back. Absent until then. */
  readBackAt?: number;
}

/** `sent` records when the character was last sent, and how many entries it had then. */
type Character = Damaged['journal'] & { count: number; sent?: { at: number; count: number } };

const NOT_BEGUN: Progress = { counts: {} };

const isDueForDeletion = ({ readBackAt = Infinity }: Progress) => Date.now() - readBackAt > KEPT_FOR_MS;

/** Reads the characters that have entries which are not migrated yet. */
async function changedCharacters({ counts }: Progress): Promise<Character[]> {
  const opened = await openExisting(FIRST_RELEASE_KEY);
  if (!opened) return [];
  const database = wrap(opened);
  try {
    const stores = database.transaction(['heads', 'pages']);
    const headers = (await stores.objectStore('heads').getAll()).toSorted((a, b) => a.arrived - b.arrived);
    const reading = headers
      .filter(({ id, count }) => count !== counts[id])
      .map(async ({ id, system, count, sent }) => ({
        sent,
        id,
        system,
        count,
        entries: (await stores.objectStore('pages').getAll(pagesOf(id))).flat(),
      }));
    return await Promise.all(reading);
  } finally {
    database.close();
  }
}

function listsIn(text: string | undefined): Format1 | undefined {
  const contents = text === undefined ? undefined : readText(text, 'It', PLAYABLE);
  return contents && 'lists' in contents ? contents.lists[0] : undefined;
}

async function migrateLists(store: StoreTransaction, text: string, progress: Progress): Promise<void> {
  const [lists, earlier] = [listsIn(text), listsIn(progress.text)];
  if (!lists) return store.saveUnvalidated({ id: 'format-1', system: TABLE, entries: [text] });
  const table = await openTableIn(store);
  // The old data may have been deleted and recreated by now, so a missing item does not imply a removal.
  const effects = changesSince(earlier, lists, table.state).filter(
    (effect) => effect.do !== 'remove' || !isDueForDeletion(progress),
  );
  const journal = await writeToTable(store, { text: 'Saved by an earlier release', effects }, 'migrate');
  for (const effect of effects) {
    if (journal && (effect.do === 'add' || effect.do === 'edit') && effect.list === 'pins' && 'values' in effect.values)
      await store.setRecord(pinInputsKey(journal.id, effect.id));
  }
  const logged = new Set(earlier?.rolls.map(({ id }) => id));
  await addRolls(
    store,
    lists.rolls.filter(({ id }) => !logged.has(id)),
  );
}

async function migrateCharacter(store: StoreTransaction, { id, system, entries, sent }: Character): Promise<void> {
  const checked = checkExcerpt({ id, system, entries }, PLAYABLE);
  if (!('impossible' in checked) && !('impossible' in (await store.preview(checked)))) {
    const journal = await store.merge(checked, { isOwn: true, isLimited: false });
    if (!sent || sent.at <= (journal.sentAt ?? 0)) return;
    const count = Math.max(0, journal.count - sent.count);
    const ids = journal.recent.slice(Math.max(0, journal.recent.length - count)).map((entry) => entry.id);
    await store.saveMetadata(journal, { sentAt: sent.at, unsent: { count, ids } });
  } else await store.saveUnvalidated({ id: (await store.open(id)) ? `${id}.earlier` : id, system, entries });
}

/** Migrates the last inputs and the characters in play, which were stored only in localStorage. */
async function migrateRecords(store: StoreTransaction): Promise<void> {
  const keys = Object.keys(localStorage).filter(
    (key) => key.startsWith(lastInputsKey('')) || key.startsWith(playingKey('')),
  );
  for (const key of keys) if ((await store.record(key)) === undefined) await store.setRecord(key, readLocalCache(key));
}

async function migrateAll(store: StoreTransaction, characters: readonly Character[]): Promise<void> {
  // Read the progress again, because another tab may have migrated first.
  const [progress = NOT_BEGUN, text] = [await store.record<Progress>(PROGRESS), readLocalCache(FIRST_RELEASE_KEY)];
  if (progress === NOT_BEGUN) await migrateRecords(store);
  if (text !== undefined && text !== progress.text) await migrateLists(store, text, progress);
  for (const character of characters) {
    if (character.count !== progress.counts[character.id]) await migrateCharacter(store, character);
  }
  const counts = { ...progress.counts, ...Object.fromEntries(characters.map(({ id, count }) => [id, count])) };
  await store.setRecord(PROGRESS, { text, counts } satisfies Progress);
}

/** Validates every stored journal, bypassing the caches. The old data is kept while any journal is damaged. */
async function verifyStore(store: StoreTransaction): Promise<void> {
  for (const id of await store.stores.objectStore('heads').getAllKeys())
    if ('impossible' in (await store.whole(id))) return;
  await store.setRecord(PROGRESS, {
    ...NOT_BEGUN,
    ...(await store.record<Progress>(PROGRESS)),
    readBackAt: Date.now(),
  });
}

/** The progress record is deleted last, so that an interruption cannot cause data to be migrated twice. */
async function deleteEarlier(): Promise<void> {
  await deleteDB(FIRST_RELEASE_KEY);
  const keys = Object.keys(localStorage).filter((key) => /^spirit-codex(-copies|-writes|-asked:.*)?$/.test(key));
  for (const key of keys) writeLocalCache(key);
  await inStore('readwrite', [], (store) => store.setRecord(PROGRESS));
}

export async function migrate(): Promise<void> {
  const progress = (await inStore('readonly', [], (store) => store.record<Progress>(PROGRESS))) ?? NOT_BEGUN;
  const characters = await changedCharacters(progress);
  const hasChanges = characters.length > 0 || readLocalCache(FIRST_RELEASE_KEY) !== progress.text;
  const systems = [TABLE, ...characters.map(({ system }) => system).filter((system) => PLAYABLE.includes(system))];
  if (hasChanges) {
    await inStore('readwrite', systems, (store) => migrateAll(store, characters));
    cacheForFirstPaint((await inStore('readonly', [TABLE], openTableIn)).state);
  }
  // These run in the background. If one fails, the next visit retries it.
  if (hasChanges || !progress.readBackAt) inStore('readwrite', [], verifyStore).catch(console.warn);
  else if (isDueForDeletion(progress)) deleteEarlier().catch(console.warn);
}
