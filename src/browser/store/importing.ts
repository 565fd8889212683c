// An import is a merge. It can be previewed, and is then applied in one transaction.
import { formatCount } from '../../lib/text/format';
import { restoreDeletedEffects, describeChange } from '../../lib/game-table/changes';
import { IMPORT, importEffects } from '../../lib/game-table/format-1';
import { TABLE, TABLE_RULES } from '../../lib/game-table/table';
import type { Effect } from '../../lib/journal/effects';
import { type Excerpt, chainedAfter, newId } from '../../lib/journal/entries';
import { replay } from '../../lib/journal/replay';
import { NEW_STATE, type State } from '../../lib/journal/state';
import { combined, type Contents, readFile } from '../../lib/saving/reading';
import { mergeRolls, type PinInputs } from '../../lib/saving/records';
import type { Impossible } from '../../lib/rules/working';
import { playIfFirst } from '../play/characters';
import { type StoreTransaction, type Merged, orThrow } from './changes';
import type { LoadedJournal } from './loaded-journal';
import { changeStore, readStore } from './journals';
import { addRolls, rollsIn } from './log';
import { lastInputsKey, OPEN_TABLE } from './presence';
import { PLAYABLE } from '../systems/sheets';
import { cacheForFirstPaint, openTableIn, pinInputsKey, writeToTable } from './table-writing';
import { MOST_CARDS } from '../../lib/game-table/cards';
import { TOO_MANY_CARDS } from '../../lib/game-table/changes';
import { receivingEffects } from '../../lib/game-table/sent-cards';
import { seatAtOpenTable, seatUnclaimed, settleCharacters } from '../play/tables';

/** Parses files and collects their errors. `subject` starts each error message, as in "That file". */
export async function openFiles(files: readonly (Blob | Impossible)[], subject: string) {
  const all = await Promise.all(files.map((file) => ('impossible' in file ? file : readFile(file, subject, PLAYABLE))));
  const contents = combined(all.filter((each): each is Contents => !('impossible' in each)));
  const refusals = [
    ...all.flatMap((each) => ('impossible' in each ? each.impossible : [])),
    ...contents.damaged.map(({ name, why }) => `${name} cannot be opened. ${why}`),
  ];
  return { contents, refusals: [...new Set(refusals)], isOpened: all.some((each) => !('impossible' in each)) };
}

/** An incoming copy of a journal, and the result of merging it with the stored one. */
export interface IncomingCopy {
  copy: Excerpt;
  /** The stored journal. Absent if there is none or it is damaged. */
  own?: LoadedJournal;
  replacesDamaged: boolean;
  merged: Merged | Impossible;
}

export async function arrivalIn(store: StoreTransaction, copy: Excerpt): Promise<IncomingCopy> {
  const journal = await store.open(copy.id);
  const own = journal && 'state' in journal ? journal : undefined;
  return { copy, own, replacesDamaged: Boolean(journal && !own), merged: await store.preview(copy) };
}

const withEffects = (state: State, effects: Effect[]) =>
  replay(TABLE_RULES, chainedAfter([], [{ id: 'preview', action: IMPORT, text: '', effects }]), state).state;

/** Returns the effects of importing sent cards and format 1 and 2 lists, and those that would restore their deleted items. */
async function listEffects(
  store: StoreTransaction,
  { lists, cards }: Contents,
): Promise<{ added: Effect[]; deleted: Effect[] }> {
  const { journal, state } = await openTableIn(store);
  const entries = journal && lists.length > 0 ? orThrow(await store.whole(journal.id)).entries : [];
  const each = lists.map((file) => importEffects(file, entries, state));
  const received = receivingEffects(cards, state, new Date().toISOString());
  const added = [...each.flatMap(({ added }) => added), ...received];
  if (received.length > 0 && (withEffects(state, added).lists.cards?.size ?? 0) > MOST_CARDS) orThrow(TOO_MANY_CARDS);
  return { added, deleted: each.flatMap(({ deleted }) => deleted) };
}

const deletedSince = (mine: State, { follows, entries }: Excerpt) =>
  follows ? [] : restoreDeletedEffects(mine, replay(TABLE_RULES, entries).state);

/** Returns the imported pin inputs that are newer than the stored ones. */
async function laterPinInputs(store: StoreTransaction, { pinInputs }: Contents): Promise<PinInputs[]> {
  const later = new Map<string, PinInputs>();
  for (const theirs of pinInputs) {
    const key = pinInputsKey(theirs.table, theirs.pin);
    const mine = later.get(key) ?? (await store.record<PinInputs>(key));
    if (!mine || Date.parse(theirs.at) > Date.parse(mine.at)) later.set(key, theirs);
  }
  return [...later.values()];
}

export interface Preview {
  characters: IncomingCopy[];
  /** A sentence for each table that would change, or cannot. */
  tables: string[];
  /** True if the files contain an item that has since been deleted on this device. */
  hasDeleted: boolean;
}

const systemsOf = ({ journals }: Contents) => [TABLE, ...journals.map(({ system }) => system)];

export const previewImport = (contents: Contents) =>
  readStore(systemsOf(contents), async (store): Promise<Preview> => {
    const arrivals: IncomingCopy[] = [];
    for (const copy of contents.journals) arrivals.push(await arrivalIn(store, copy));
    const [{ journal, state }, { added, deleted }] = [await openTableIn(store), await listEffects(store, contents)];
    const tables = arrivals.filter(({ copy }) => copy.system === TABLE);
    const changes = tables.map(({ copy, own, merged }) => {
      if ('impossible' in merged) return `A table cannot be added. ${merged.impossible}`;
      const change = describeChange(own?.state ?? NEW_STATE, merged.state);
      const whose =
        copy.id === (journal ?? tables[0]?.copy)?.id
          ? 'Your table'
          : own
            ? 'Another of your tables'
            : 'A table of its own, beside yours';
      return change && `${whose}: ${change}.`;
    });
    const listed = describeChange(state, withEffects(state, added));
    const log = await rollsIn(store);
    const rolls = mergeRolls(contents.rolls, log).filter((roll) => !log.includes(roll)).length;
    const retyped = (await laterPinInputs(store, contents)).filter(({ table, pin }) =>
      tables.some(({ own }) => own?.id === table && own.state.lists.pins?.has(pin)),
    ).length;
    return {
      characters: arrivals.filter(({ copy }) => copy.system !== TABLE),
      tables: [
        ...changes,
        listed && `Your table: ${listed}.`,
        retyped > 0 ? `The inputs of ${formatCount(retyped, 'pin')} updated.` : '',
        rolls > 0 ? `The log: ${formatCount(rolls, 'roll')} added.` : '',
      ].filter(Boolean),
      hasDeleted:
        deleted.length > 0 ||
        tables.some(({ copy, merged }) => 'state' in merged && deletedSince(merged.state, copy).length > 0),
    };
  });

async function mergeTable(store: StoreTransaction, copy: Excerpt, bringsBack: boolean): Promise<void> {
  const journal = await store.merge(copy);
  const effects = bringsBack ? deletedSince(journal.state, copy) : [];
  if (effects.length > 0)
    await store.append(journal, [{ id: newId(), action: IMPORT, text: 'Brought back from a file', effects }]);
  if (!(await openTableIn(store)).journal) await store.setRecord(OPEN_TABLE, journal.id);
}

/** A calculator's last inputs are imported only if this device has none. */
async function mergeRecords(store: StoreTransaction, contents: Contents): Promise<void> {
  const { lastInputs, rolls } = contents;
  for (const theirs of await laterPinInputs(store, contents))
    await store.setRecord(pinInputsKey(theirs.table, theirs.pin), theirs);
  for (const [name, query] of Object.entries(lastInputs)) {
    if ((await store.record(lastInputsKey(name))) === undefined) await store.setRecord(lastInputsKey(name), query);
  }
  await addRolls(store, rolls);
}

/** Merges all that it can. `table` is set if a format 1 or 2 file wrote an entry to it, which can be undone. */
export async function carryOutImport(
  contents: Contents,
  { bringsBack = false } = {},
): Promise<{ table?: LoadedJournal }> {
  const { table, state } = await changeStore(systemsOf(contents), async (store) => {
    const arriving = [];
    for (const copy of contents.journals) {
      if (copy.system !== TABLE && !(await store.open(copy.id))) arriving.push(copy.id);
      // The preview has already reported the journals that cannot be merged.
      if (contents.journals.length > 1 && 'impossible' in (await store.preview(copy))) continue;
      await (copy.system === TABLE ? mergeTable(store, copy, bringsBack) : store.merge(copy));
    }
    // A file's characters belong to its first table, unless another of its tables claims them.
    const theirs = contents.journals.find(({ system }) => system === TABLE);
    await (theirs ? seatUnclaimed(store, arriving, theirs.id) : seatAtOpenTable(store, arriving));
    if (theirs) await settleCharacters(store);
    await mergeRecords(store, contents);
    const { added, deleted } = await listEffects(store, contents);
    const effects = [...added, ...(bringsBack ? deleted : [])];
    const written = await writeToTable(store, { text: 'Imported a file', effects }, IMPORT);
    return { table: written, state: (await openTableIn(store)).state };
  });
  cacheForFirstPaint(state);
  await playIfFirst(contents.journals.filter(({ system, follows }) => system !== TABLE && !follows));
  return { table };
}
