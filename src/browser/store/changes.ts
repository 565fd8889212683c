// All journal writes. Each reads the latest stored entries in the same transaction, so tabs cannot conflict.
import { formatNumber } from '../../lib/text/format';
import { TABLE } from '../../lib/game-table/table';
import {
  canMergeAfterCheckpoint,
  isWithin,
  replayAndCheckpoint,
  type Replayed,
  START,
  withRecent,
} from '../../lib/journal/checkpoint';
import {
  type Entry,
  entriesNotIn,
  type Excerpt,
  chainedAfter,
  inOrder,
  type Journal,
  LIMITS,
  type NewEntry,
  newId,
  TOO_MANY_ENTRIES,
} from '../../lib/journal/entries';
import { replay } from '../../lib/journal/replay';
import type { Rules } from '../../lib/journal/rules';
import { checkNew, faultInOrder, isEntry, merge } from '../../lib/journal/schema';
import { undoEntryFor } from '../../lib/journal/undo';
import type { Impossible } from '../../lib/rules/working';
import { type DeviceMetadata, pagesOf, type Transaction, transact } from './database';
import {
  checkStored,
  type Damaged,
  EDITION,
  type LoadedJournal,
  toLoadedJournal,
  readStored,
  remember,
  storedEntries,
  withReplay,
} from './loaded-journal';
import { announce, type StoreChange } from './presence';
import { loadRules } from './rules';

/** The result of a merge. If `isWhole`, `passed` is every entry before the checkpoint, not just the new ones. */
export interface Merged extends Replayed {
  passed: readonly Entry[];
  isWhole: boolean;
  added: readonly Entry[];
}

export function orThrow<T extends object>(outcome: T): Exclude<T, Impossible> {
  if ('impossible' in outcome) throw new Error(String(outcome.impossible));
  return outcome as Exclude<T, Impossible>;
}

const GONE = { impossible: 'It is no longer on this device.' };

const kindOf = (system: string) => (system === TABLE ? 'table' : 'character');

/** Access to the store within one transaction. Tabs are notified of its changes after it commits. */
export class StoreTransaction {
  private readonly opened = new Map<string, LoadedJournal | Damaged | undefined>();
  private readonly written: LoadedJournal[] = [];
  private readonly notifications: StoreChange[] = [];

  constructor(
    readonly stores: Transaction,
    private readonly rules: ReadonlyMap<string, Rules>,
  ) {}

  private get writable() {
    return this.stores as Transaction<'readwrite'>;
  }

  private rulesOf(system: string): Rules {
    return this.rules.get(system) as Rules;
  }

  async open(id: string): Promise<LoadedJournal | Damaged | undefined> {
    if (this.opened.has(id)) return this.opened.get(id);
    const stored = await this.stores.objectStore('heads').get(id);
    const journal = stored && toLoadedJournal(await readStored(this.stores, stored), this.rules.get(stored.system));
    this.opened.set(id, journal);
    return journal;
  }

  /** Throws if the journal is gone or damaged. */
  async load(id: string): Promise<LoadedJournal> {
    return orThrow((await this.open(id)) ?? GONE);
  }

  async whole(id: string): Promise<Journal | Damaged> {
    const stored = orThrow((await this.stores.objectStore('heads').get(id)) ?? GONE);
    return checkStored(stored, await storedEntries(this.stores, stored));
  }

  /** Computes a merge without saving. A damaged journal's valid entries are kept if `theirs` fills the gaps. */
  async preview(theirs: Excerpt): Promise<Merged | Impossible> {
    const rules = this.rulesOf(theirs.system);
    const journal = await this.open(theirs.id);
    if (
      journal &&
      'count' in journal &&
      !journal.passed &&
      journal.system === theirs.system &&
      canMergeAfterCheckpoint(journal, theirs)
    ) {
      const added = entriesNotIn(journal.recent, theirs.entries);
      if (journal.count + added.length > LIMITS.entries) return TOO_MANY_ENTRIES;
      const isValid = !faultInOrder(inOrder([...journal.recent, ...added]), journal.checkpoint.latest);
      if (isValid) return { ...withRecent(rules, journal, added), added, isWhole: false };
    }
    const mine = journal ? await this.whole(theirs.id) : { ...theirs, follows: undefined, entries: [] };
    const own =
      'journal' in mine
        ? { ...theirs, entries: entriesNotIn(theirs.entries, mine.journal.entries.filter(isEntry)) }
        : mine;
    const merged = merge(own, theirs);
    const both = 'impossible' in merged && 'journal' in mine ? merge({ ...own, entries: [] }, theirs) : merged;
    if ('impossible' in both) return both;
    return {
      ...replayAndCheckpoint(rules, START, both.entries),
      added: entriesNotIn(own.entries, theirs.entries),
      isWhole: true,
    };
  }

  /** Saves a new journal, or merges into the stored one. `isOwn` means that no other device has it. */
  async merge(theirs: Excerpt, { isOwn = false, isLimited = true } = {}): Promise<LoadedJournal> {
    const { id, system } = theirs;
    if (isOwn) orThrow(checkNew(theirs.entries));
    const before = await this.open(id);
    if (!before && isLimited) await this.checkRoomFor(system);
    const merged = orThrow(await this.preview(theirs));
    if (before && 'count' in before) return merged.added.length > 0 ? this.write(before, merged) : before;
    const unsent = isOwn
      ? { count: theirs.entries.length, ids: merged.recent.map((entry) => entry.id) }
      : { count: 0, ids: [] };
    const last = (await this.stores.objectStore('heads').getAll()).reduce(
      (most, { arrived }) => Math.max(most, arrived || 0),
      0,
    );
    return this.write({ id, system, arrived: Math.max(Date.now(), last + 1), unsent }, merged);
  }

  async append(journal: LoadedJournal, entries: readonly NewEntry[]): Promise<LoadedJournal> {
    const { id, system, unsent } = journal;
    const added = orThrow(checkNew(chainedAfter(journal.recent, entries)));
    const merged = orThrow(await this.preview({ id, system, entries: added }));
    const ids = [...unsent.ids, ...entries.map((entry) => entry.id)].slice(-merged.recent.length);
    return this.write({ ...journal, unsent: { count: unsent.count + entries.length, ids } }, merged);
  }

  async undo(id: string, entry: string, pairedId?: string): Promise<LoadedJournal> {
    const journal = await this.load(id);
    const { entries } = isWithin(journal.recent, [entry]) ? { entries: journal.recent } : orThrow(await this.whole(id));
    const moments =
      entries === journal.recent ? journal.moments : replay(this.rulesOf(journal.system), entries).moments;
    const undo = undoEntryFor(entries, moments, entry);
    if (!undo) return journal;
    // An event in two journals is undone in both, by entries that are paired in their turn.
    const partner = entries.find((each) => each.id === entry)?.with;
    const other = partner && !pairedId ? await this.open(partner) : undefined;
    const own = { ...orThrow(undo), ...(pairedId && { id: pairedId }), ...(partner && { with: partner }) };
    const written = await this.append(journal, [own]);
    if (
      partner &&
      other &&
      'state' in other &&
      orThrow(await this.whole(partner)).entries.some((each) => each.id === entry)
    )
      await this.undo(partner, entry, own.id);
    return written;
  }

  /** Updates the journal's device-only metadata, and stores the checkpoint if it had to be recomputed. */
  saveMetadata(journal: LoadedJournal, metadata: Partial<DeviceMetadata> = {}): Promise<LoadedJournal> {
    return this.write(
      { ...journal, ...metadata },
      { ...journal, passed: journal.passed ?? [], isWhole: Boolean(journal.passed) },
    );
  }

  /** Stores entries without validation, so that damaged ones can still be downloaded. */
  async saveUnvalidated({ id, system, entries }: Damaged['journal']): Promise<void> {
    const stored = { id, system, arrived: Date.now(), unsent: { count: 0, ids: [] }, revision: newId() };
    await this.writable.objectStore('heads').put({ ...stored, recent: entries as Entry[] });
    this.notifications.push({ kind: kindOf(system), id });
  }

  async dropCheckpoint({ id, system }: Pick<Journal, 'id' | 'system'>): Promise<void> {
    const { writable } = this;
    const stored = await writable.objectStore('heads').get(id);
    if (!stored || !(await writable.objectStore('checkpoints').count(id))) return;
    await writable.objectStore('checkpoints').delete(id);
    await writable.objectStore('heads').put({ ...stored, revision: newId() });
    this.notifications.push({ kind: kindOf(system), id });
  }

  async delete({ id, system }: Pick<Journal, 'id' | 'system'>): Promise<void> {
    const { writable } = this;
    await Promise.all([
      writable.objectStore('heads').delete(id),
      writable.objectStore('checkpoints').delete(id),
      writable.objectStore('pages').delete(pagesOf(id)),
    ]);
    this.opened.delete(id);
    this.notifications.push({ kind: kindOf(system), id });
  }

  record<T>(key: string): Promise<T | undefined> {
    return this.stores.objectStore('records').get(key) as Promise<T | undefined>;
  }

  /** Deletes the record when `value` is omitted. */
  async setRecord(key: string, value?: unknown): Promise<void> {
    const records = this.writable.objectStore('records');
    await (value === undefined ? records.delete(key) : records.put(value, key));
    this.notifications.push({ kind: 'record', id: key });
  }

  finish(): void {
    this.written.forEach(remember);
    this.notifications.forEach(announce);
  }

  private async checkRoomFor(system: string): Promise<void> {
    const kind = kindOf(system);
    const most = kind === 'table' ? LIMITS.tables : LIMITS.characters;
    const held = (await this.stores.objectStore('heads').getAll()).filter((header) => kindOf(header.system) === kind);
    if (held.length >= most)
      throw new Error(`A device holds at most ${formatNumber(most)} ${kind}s. Delete one first.`);
  }

  private async write(
    { id, system, arrived, sentAt, unsent }: DeviceMetadata & Pick<Journal, 'id' | 'system'>,
    { passed, isWhole, checkpoint, recent, moments, state }: Omit<Merged, 'added'>,
  ): Promise<LoadedJournal> {
    const stored = { id, system, arrived, sentAt, unsent, revision: newId() };
    const { writable } = this;
    if (isWhole) await writable.objectStore('pages').delete(pagesOf(id));
    if (passed.length > 0) await writable.objectStore('pages').put(passed, [id, checkpoint.count - passed.length]);
    if (isWhole || passed.length > 0)
      await writable.objectStore('checkpoints').put({ ...checkpoint, edition: EDITION }, id);
    await writable.objectStore('heads').put({ ...stored, recent });
    const journal = withReplay(stored, { checkpoint, recent, moments, state });
    this.opened.set(id, journal);
    this.written.push(journal);
    this.notifications.push({ kind: kindOf(system), id, revision: journal.revision });
    return journal;
  }
}

/** Runs `work` in one atomic transaction. `systems` must list the system of every journal that it opens. */
export async function inStore<T>(
  mode: 'readonly' | 'readwrite',
  systems: readonly string[],
  work: (store: StoreTransaction) => Promise<T>,
): Promise<T> {
  const rules = new Map(
    await Promise.all([...new Set(systems)].map(async (system) => [system, await loadRules(system)] as const)),
  );
  let store: StoreTransaction | undefined;
  const result = await transact(mode, (stores) => work((store = new StoreTransaction(stores, rules))));
  store?.finish();
  return result;
}
