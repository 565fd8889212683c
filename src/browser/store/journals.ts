// The journals on this device, characters and tables alike.
import type { Journal } from '../../lib/journal/entries';
import { loadOnDemand } from '../loading/on-demand';
import { type StoreTransaction, inStore, orThrow } from './changes';
import { type JournalHeader, type Transaction, transact } from './database';
import { type Damaged, type LoadedJournal, toLoadedJournal, KINDS_OF_JOURNAL, readStored } from './loaded-journal';
import { readLocalCache, FIRST_RELEASE_KEY, openExisting, watchStore } from './presence';
import { loadRules } from './rules';

async function migrateIfNeeded(): Promise<void> {
  const database = await openExisting(FIRST_RELEASE_KEY);
  database?.close();
  if (database || readLocalCache(FIRST_RELEASE_KEY))
    await (await loadOnDemand('your saved data', () => import('./migration'))).migrate();
}

let migration: Promise<void> | undefined;

/** Resolves once the first release's data has been migrated. After a failure, the next call retries. */
const whenMigrated = () =>
  (migration ??= migrateIfNeeded().catch((error) => {
    migration = undefined;
    throw error;
  }));

// A tab running the first release may still be open. These events signal that it has saved something.
const migrateAgain = () => void (migration && ((migration = undefined), whenMigrated().catch(console.warn)));
new BroadcastChannel('spirit-codex-characters').onmessage = migrateAgain;
addEventListener('storage', ({ key }) => key === FIRST_RELEASE_KEY && migrateAgain());
watchStore(({ kind }) => kind || migrateAgain());

/** Changes the store in one transaction. `systems` are those of the journals that `work` opens. */
export const changeStore = async <T>(systems: readonly string[], work: (store: StoreTransaction) => Promise<T>) => (
  await whenMigrated(),
  inStore('readwrite', systems, work)
);

export const readStore = async <T>(systems: readonly string[], work: (store: StoreTransaction) => Promise<T>) => (
  await whenMigrated(),
  inStore('readonly', systems, work)
);

async function readWhere(select: (stores: Transaction) => Promise<(JournalHeader | undefined)[]>) {
  await whenMigrated();
  const readings = await transact('readonly', async (stores) => {
    const stored = (await select(stores)).filter((journal) => journal !== undefined);
    return Promise.all(stored.toSorted((a, b) => a.arrived - b.arrived).map((journal) => readStored(stores, journal)));
  });
  return Promise.all(
    readings.map(async (reading) => {
      const { id, system } = reading.stored;
      const journal = toLoadedJournal(reading, KINDS_OF_JOURNAL.includes(system) ? await loadRules(system) : undefined);
      // Store the recomputed checkpoint, so that the next visit does not replay the whole journal.
      if (!('loaded' in reading) && 'passed' in journal && journal.passed) {
        changeStore([system], async (store) => store.saveMetadata(await store.load(id))).catch(console.warn);
      }
      return journal;
    }),
  );
}

export const isDamaged = (journal: object): journal is Damaged => 'impossible' in journal;

export const loadJournal = async (id: string): Promise<LoadedJournal | Damaged | undefined> =>
  (await readWhere(async (stores) => [await stores.objectStore('heads').get(id)]))[0];

export interface Listing {
  /** In the order in which they were added to this device. */
  journals: LoadedJournal[];
  damaged: Damaged[];
}

export async function loadJournals(isWanted: (system: string) => boolean): Promise<Listing> {
  const all = await readWhere(async (stores) =>
    (await stores.objectStore('heads').getAll()).filter(({ system }) => isWanted(system)),
  );
  return { journals: all.filter((each): each is LoadedJournal => !isDamaged(each)), damaged: all.filter(isDamaged) };
}

/** Reads and validates every entry. On finding damage it drops the checkpoint, which would otherwise hide it. */
export async function readWhole({ id, system }: Pick<LoadedJournal, 'id' | 'system'>): Promise<Journal | Damaged> {
  const journal = await readStore([], (store) => store.whole(id));
  if (isDamaged(journal)) await changeStore([], (store) => store.dropCheckpoint({ id, system })).catch(console.warn);
  return journal;
}

/** Throws if it is damaged. */
export const readJournal = async (journal: LoadedJournal): Promise<Journal> =>
  journal.checkpoint.count === 0
    ? { id: journal.id, system: journal.system, entries: [...journal.recent] }
    : orThrow(await readWhole(journal));

/** Marks these copies as sent. Entries written after the copies were made remain unsent. */
export const markSent = (copies: readonly Journal[]) =>
  changeStore(
    copies.map(({ system }) => system),
    async (store) => {
      for (const { id, entries } of copies) {
        const [journal, sent] = [await store.open(id), new Set(entries.map((entry) => entry.id))];
        if (!journal || isDamaged(journal)) continue;
        const ids = journal.unsent.ids.filter((entry) => !sent.has(entry));
        await store.saveMetadata(journal, { sentAt: Date.now(), unsent: { count: ids.length, ids } });
      }
    },
  );
