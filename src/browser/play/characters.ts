// This device's characters. Every change is made to the latest stored journal, in one transaction, so tabs never collide.
import { formatNumber } from '../../lib/format';
import { actorOf } from '../../lib/play/acting';
import type { Actor } from '../../lib/play/action';
import {
  type Character,
  type Entry,
  entriesOnlyIn,
  merge,
  PLAY_LIMITS,
  TOO_MANY_ENTRIES,
} from '../../lib/journal/entries';
import { checkCharacter } from '../../lib/journal/schema';
import { journalLine } from '../../lib/play/journal';
import type { Obstacle, Proposal } from '../../lib/play/proposal';
import { advance, replay } from '../../lib/journal/replay';
import type { System } from '../../lib/play/system';
import { undo } from '../../lib/journal/undo';
import type { Impossible } from '../../lib/working';
import { appendEntries, type Digest, type Head, pagesOf, readEntries, transact, type Transaction } from './database';
import { loadSystem, PLAYABLE } from './games';
import { playing, setPlaying } from './playing';
import { CHARACTERS_CHANNEL } from './presence';

/** This file's address holds a hash of all the code that replays a journal. Another edition's digest is not trusted. */
const EDITION = import.meta.url;
const RECENT = 12;

const channel = new BroadcastChannel(CHARACTERS_CHANNEL);
const watchers = new Set<(head?: Head) => void>();
const tell = (head?: Head) => watchers.forEach((watcher) => watcher(head));
channel.onmessage = () => tell();
// A page that slept, or that Back has restored, may have missed a message.
document.addEventListener('visibilitychange', () => document.hidden || tell());

/** Calls back after any change in any tab: with the new head, if it is at hand. Returns the way to stop. */
export function watchCharacters(watcher: (head?: Head) => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

function announce(head?: Head): void {
  tell(head);
  channel.postMessage('changed');
}

function sound<T extends object>(outcome: T | Impossible): T {
  if ('impossible' in outcome) throw new Error(outcome.impossible);
  return outcome;
}

export function digest(system: System, { entries }: Character): Digest {
  const { state, moments } = replay(system, entries);
  const recent = moments.slice(-RECENT).map((moment) => journalLine(system, moment));
  return { state, recent, count: entries.length, turn: entries.at(-1)?.turn ?? 0, edition: EDITION };
}

async function journalIn(stores: Transaction, { id, system }: Pick<Head, 'id' | 'system'>): Promise<Character> {
  return sound(checkCharacter({ id, system, entries: await readEntries(stores, id) }, PLAYABLE));
}

async function headIn(stores: Transaction, system: System, id: string): Promise<Head> {
  const head = await stores.objectStore('heads').get(id);
  if (!head) throw new Error('That character is no longer on this device.');
  return head.edition === EDITION ? head : { ...head, ...digest(system, await journalIn(stores, head)) };
}

async function brought(head: Head): Promise<Head> {
  if (head.edition === EDITION) return head;
  const system = await loadSystem(head.system);
  return transact('readonly', (stores) => headIn(stores, system, head.id));
}

export async function readHead(id: string): Promise<Head | undefined> {
  const head = await transact('readonly', (stores) => stores.objectStore('heads').get(id));
  return head && brought(head);
}

/** In the order in which they came to this device. */
export async function readHeads(system?: string): Promise<Head[]> {
  const heads = await transact('readonly', (stores) => stores.objectStore('heads').getAll());
  const wanted = heads.filter((head) => (system ? head.system === system : PLAYABLE.includes(head.system)));
  return Promise.all(wanted.toSorted((a, b) => a.arrived - b.arrived).map(brought));
}

export const readCharacter = (head: Head) => transact('readonly', (stores) => journalIn(stores, head));

/** Every journal as it is stored, so that one which cannot be read here can still be rescued. */
export const readAllJournals = () =>
  transact('readonly', async (stores): Promise<Character[]> => {
    const heads = await stores.objectStore('heads').getAll();
    return Promise.all(heads.map(async ({ id, system }) => ({ id, system, entries: await readEntries(stores, id) })));
  });

/** `change` gives the new head, or nothing to leave it. */
async function update(
  of: Head,
  change: (head: Head, stores: Transaction<'readwrite'>, system: System) => Promise<Head | undefined>,
) {
  const system = await loadSystem(of.system);
  const head = await transact('readwrite', async (stores) => {
    const stored = await headIn(stores, system, of.id);
    // A journal only grows, so this is the state that is shown, whose items need not be read again.
    const isShown = stored.arrived === of.arrived && stored.count === of.count;
    const changed = await change(isShown ? { ...stored, state: of.state } : stored, stores, system);
    if (changed) await stores.objectStore('heads').put(changed);
    return changed;
  });
  // A refusal may mean that this tab is behind.
  if (head) announce(head);
  else tell();
  return head;
}

/** A proposal that has been stored, with the character as it left it. */
export type Applied = Proposal & { head: Head };

/** Adds the entry that `propose` gives for the character as it is stored now, which may be ahead of what is shown. */
export async function act(of: Head, action: string, propose: (actor: Actor) => Proposal | Obstacle) {
  let outcome: Proposal | Obstacle = TOO_MANY_ENTRIES;
  const head = await update(of, async (head, stores, system) => {
    if (head.count >= PLAY_LIMITS.entries) return undefined;
    outcome = propose(actorOf(system, head.state));
    if ('impossible' in outcome) return undefined;
    const entry: Entry = { ...outcome.entry, turn: head.turn + 1, action };
    await appendEntries(stores, head.id, head.count, [entry]);
    const state = advance(system, head.state, entry);
    const line = journalLine(system, { entry, before: head.state.values, after: state.values });
    return { ...head, state, count: head.count + 1, turn: entry.turn, recent: [...head.recent, line].slice(-RECENT) };
  });
  return (head ? { ...outcome, head } : outcome) as Applied | Obstacle;
}

export const undoEntry = (of: Head, entry: string) =>
  update(of, async (head, stores, system) => {
    const before = await journalIn(stores, head);
    const after = sound(undo(before, entry));
    await appendEntries(stores, head.id, head.count, after.entries.slice(before.entries.length));
    return { ...head, ...digest(system, after) };
  });

export const forgetRuns = (of: Head) => update(of, async (head) => ({ ...head, runs: undefined }));

/** Notes that these copies have just left the device. */
export async function markAllSent(copies: readonly Character[]): Promise<void> {
  await transact('readwrite', async (stores) => {
    const heads = stores.objectStore('heads');
    for (const { id, entries } of copies) {
      const head = await heads.get(id);
      if (head) await heads.put({ ...head, sent: { at: Date.now(), count: entries.length } });
    }
  });
  announce();
}

const idsOf = (entries: Entry[]) => entries.map(({ id }) => id);

async function receive(stores: Transaction<'readwrite'>, system: System, theirs: Character, isCopy: boolean) {
  const heads = stores.objectStore('heads');
  const head = await heads.get(theirs.id);
  if (!head && (await heads.count()) >= PLAY_LIMITS.characters) {
    throw new Error(`A device holds at most ${formatNumber(PLAY_LIMITS.characters)} characters. Delete one first.`);
  }
  const mine = head ? await journalIn(stores, head) : { ...theirs, entries: [] };
  const both = sound(merge(mine, theirs));
  const [added, own] = [entriesOnlyIn(theirs, mine), entriesOnlyIn(mine, theirs)];
  if (head && added.length === 0) return;
  await appendEntries(stores, theirs.id, mine.entries.length, added);
  await heads.put({
    id: theirs.id,
    system: theirs.system,
    arrived: Date.now(),
    ...head,
    ...digest(system, both),
    ...(isCopy && own.length === 0 && { sent: { at: Date.now(), count: both.entries.length } }),
    ...(own.length > 0 && { runs: { mine: idsOf(own), theirs: idsOf(added) } }),
  });
}

/** Saves new characters, and brings those that are here up to date: all of them, or none. A copy exists elsewhere too. */
export async function saveCharacters(characters: readonly Character[], { areCopies = true } = {}): Promise<void> {
  const systems = await Promise.all(characters.map(({ system }) => loadSystem(system)));
  await transact('readwrite', async (stores) => {
    for (const [index, character] of characters.entries())
      await receive(stores, systems[index] as System, character, areCopies);
  });
  for (const { id, system } of characters) if (playing(system) === null) setPlaying(system, id);
  announce();
}

/** Returns what was deleted, so that it can be saved again. */
export async function deleteCharacter(head: Head): Promise<Character> {
  const [character, heir] = await transact('readwrite', async (stores) => {
    const entries = await readEntries(stores, head.id);
    await stores.objectStore('pages').delete(pagesOf(head.id));
    await stores.objectStore('heads').delete(head.id);
    const others = await stores.objectStore('heads').getAll();
    return [
      { id: head.id, system: head.system, entries },
      others.find(({ system }) => system === head.system),
    ] as const;
  });
  if (!heir || playing(head.system) === head.id) setPlaying(head.system, heir ? '' : null);
  announce();
  return sound(checkCharacter(character, PLAYABLE));
}
