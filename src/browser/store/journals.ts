// The journals on this device, characters and tables alike.
import type { Journal } from '../../lib/journal/entries';
import { loadLate } from '../loading/on-demand';
import { type Changes, inStore, orThrow } from './changes';
import { type StoredHead, type Transaction, transact } from './database';
import { type Damaged, type Head, headOf, KINDS_OF_JOURNAL, readStored } from './heads';
import { copyOf, EARLIER, openExisting, watchStore } from './presence';
import { loadRules } from './rules';

async function takeInEarlier(): Promise<void> {
  const database = await openExisting(EARLIER);
  database?.close();
  if (database || copyOf(EARLIER)) await (await loadLate('your saved data', () => import('./migration'))).migrate();
}

let takenIn: Promise<void> | undefined;

/** Ends once all that the first release stored is in this store. After a failure the next call tries again. */
export const whenCurrent = () =>
  (takenIn ??= takeInEarlier().catch((error) => {
    takenIn = undefined;
    throw error;
  }));

// A tab of that release may still be open, and says in these ways that it has saved something.
const lookAgain = () => void (takenIn && ((takenIn = undefined), whenCurrent().catch(console.warn)));
new BroadcastChannel('spirit-codex-characters').onmessage = lookAgain;
addEventListener('storage', ({ key }) => key === EARLIER && lookAgain());
watchStore(({ kind }) => kind || lookAgain());

/** Changes the store in one transaction. `systems` are those of the journals that `work` opens. */
export const changeStore = async <T>(systems: readonly string[], work: (store: Changes) => Promise<T>) => (
  await whenCurrent(),
  inStore('readwrite', systems, work)
);

export const readStore = async <T>(systems: readonly string[], work: (store: Changes) => Promise<T>) => (
  await whenCurrent(),
  inStore('readonly', systems, work)
);

async function readWhere(select: (stores: Transaction) => Promise<(StoredHead | undefined)[]>) {
  await whenCurrent();
  const readings = await transact('readonly', async (stores) => {
    const stored = (await select(stores)).filter((head) => head !== undefined);
    return Promise.all(stored.toSorted((a, b) => a.arrived - b.arrived).map((head) => readStored(stores, head)));
  });
  return Promise.all(
    readings.map(async (reading) => {
      const { id, system } = reading.stored;
      const head = headOf(reading, KINDS_OF_JOURNAL.includes(system) ? await loadRules(system) : undefined);
      // The next visit should not have to replay it all again.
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
  /** In the order in which they came to this device. */
  heads: Head[];
  damaged: Damaged[];
}

export async function readHeads(isWanted: (system: string) => boolean): Promise<Listing> {
  const all = await readWhere(async (stores) =>
    (await stores.objectStore('heads').getAll()).filter(({ system }) => isWanted(system)),
  );
  return { heads: all.filter((each): each is Head => !isDamaged(each)), damaged: all.filter(isDamaged) };
}

/** A whole journal, or how it is damaged. Damage before the checkpoint shows only now, so that is no longer trusted. */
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

/** Notes that these copies have just left the device. Entries that were written since they were made are still unsent. */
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
