// The journals on this device, characters and tables alike.
import type { Journal } from '../../lib/journal/entries';
import { loadLate } from '../loading/on-demand';
import { type Changes, inStore, orThrow } from './changes';
import { type StoredHead, type Transaction, transact } from './database';
import { type Damaged, type Head, headOf, KINDS_OF_JOURNAL, readStored } from './heads';
import { copyOf, EARLIER, openExisting, watchStore } from './presence';
import { loadRules } from './rules';

async function migrateIfNeeded(): Promise<void> {
  const database = await openExisting(EARLIER);
  database?.close();
  if (database || copyOf(EARLIER)) await (await loadLate('your saved data', () => import('./migration'))).migrate();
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
addEventListener('storage', ({ key }) => key === EARLIER && migrateAgain());
watchStore(({ kind }) => kind || migrateAgain());

/** Changes the store in one transaction. `systems` are those of the journals that `work` opens. */
export const changeStore = async <T>(systems: readonly string[], work: (store: Changes) => Promise<T>) => (
  await whenMigrated(),
  inStore('readwrite', systems, work)
);

export const readStore = async <T>(systems: readonly string[], work: (store: Changes) => Promise<T>) => (
  await whenMigrated(),
  inStore('readonly', systems, work)
);

async function readWhere(select: (stores: Transaction) => Promise<(StoredHead | undefined)[]>) {
  await whenMigrated();
  const readings = await transact('readonly', async (stores) => {
    const stored = (await select(stores)).filter((head) => head !== undefined);
    return Promise.all(stored.toSorted((a, b) => a.arrived - b.arrived).map((head) => readStored(stores, head)));
  });
  return Promise.all(
    readings.map(async (reading) => {
      const { id, system } = reading.stored;
      const head = headOf(reading, KINDS_OF_JOURNAL.includes(system) ? await loadRules(system) : undefined);
      // Store the recomputed checkpoint, so that the next visit does not replay the whole journal.
      if (!('head' in reading) && 'passed' in head && head.passed) {
        changeStore([system], async (store) => store.keep(await store.head(id))).catch(console.warn);
      }
      return head;
    }),
  );
}

export const isDamaged = (journal: object): journal is Damaged => 'impossible' in journal;

export const readHead = async (id: string): Promise<Head | Damaged | undefined> =>
  (await readWhere(async (stores) => [await stores.objectStore('heads').get(id)]))[0];

export interface Listing {
  /** In the order in which they were added to this device. */
  heads: Head[];
  damaged: Damaged[];
}

export async function readHeads(isWanted: (system: string) => boolean): Promise<Listing> {
  const all = await readWhere(async (stores) =>
    (await stores.objectStore('heads').getAll()).filter(({ system }) => isWanted(system)),
  );
  return { heads: all.filter((each): each is Head => !isDamaged(each)), damaged: all.filter(isDamaged) };
}

/** Reads and validates every entry. On finding damage it drops the checkpoint, which would otherwise hide it. */
export async function readWhole({ id, system }: Pick<Head, 'id' | 'system'>): Promise<Journal | Damaged> {
  const journal = await readStore([], (store) => store.whole(id));
  if (isDamaged(journal)) await changeStore([], (store) => store.dropCheckpoint({ id, system })).catch(console.warn);
  return journal;
}

/** Throws if it is damaged. */
export const readJournal = async (head: Head): Promise<Journal> =>
  head.checkpoint.count === 0
    ? { id: head.id, system: head.system, entries: [...head.recent] }
    : orThrow(await readWhole(head));

/** Marks these copies as sent. Entries written after the copies were made remain unsent. */
export const markSent = (copies: readonly Journal[]) =>
  changeStore(
    copies.map(({ system }) => system),
    async (store) => {
      for (const { id, entries } of copies) {
        const [head, sent] = [await store.open(id), new Set(entries.map((entry) => entry.id))];
        if (!head || isDamaged(head)) continue;
        const ids = head.unsent.ids.filter((entry) => !sent.has(entry));
        await store.keep(head, { sentAt: Date.now(), unsent: { count: ids.length, ids } });
      }
    },
  );
