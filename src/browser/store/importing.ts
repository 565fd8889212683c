// An import is a merge. It can be previewed, and is then applied in one transaction.
import { formatCount } from '../../lib/text/format';
import { bringingBack, describeChange } from '../../lib/game-table/changes';
import { IMPORT, importing } from '../../lib/game-table/format-1';
import { TABLE, TABLE_RULES } from '../../lib/game-table/table';
import type { Effect } from '../../lib/journal/effects';
import { type Excerpt, following, newId } from '../../lib/journal/entries';
import { replay } from '../../lib/journal/replay';
import { NEW_STATE, type State } from '../../lib/journal/state';
import { combined, type Contents, readFile } from '../../lib/saving/reading';
import { mergeRolls, type PinInputs } from '../../lib/saving/records';
import type { Impossible } from '../../lib/rules/working';
import { playIfFirst } from '../play/characters';
import { type Changes, type Merged, orThrow } from './changes';
import type { Head } from './heads';
import { changeStore, readStore } from './journals';
import { addRolls, rollsIn } from './log';
import { lastInputsKey, OPEN_TABLE } from './presence';
import { PLAYABLE } from '../systems/sheets';
import { copySwitches, openTableIn, pinInputsKey, writeToTable } from './table-writing';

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
export interface Arrival {
  copy: Excerpt;
  /** The stored journal. Absent if there is none or it is damaged. */
  own?: Head;
  replacesDamaged: boolean;
  merged: Merged | Impossible;
}

export async function arrivalIn(store: Changes, copy: Excerpt): Promise<Arrival> {
  const head = await store.open(copy.id);
  const own = head && 'state' in head ? head : undefined;
  return { copy, own, replacesDamaged: Boolean(head && !own), merged: await store.preview(copy) };
}

const withEffects = (state: State, effects: Effect[]) =>
  replay(TABLE_RULES, following([], [{ id: 'preview', action: IMPORT, text: '', effects }]), state).state;

/** Returns the effects of importing format 1 and 2 lists, and those that would restore their deleted items. */
async function listEffects(store: Changes, { lists }: Contents): Promise<{ news: Effect[]; deleted: Effect[] }> {
  const { head, state } = await openTableIn(store);
  const entries = head && lists.length > 0 ? orThrow(await store.whole(head.id)).entries : [];
  const each = lists.map((file) => importing(file, entries, state));
  return { news: each.flatMap(({ news }) => news), deleted: each.flatMap(({ deleted }) => deleted) };
}

const deletedSince = (mine: State, { follows, entries }: Excerpt) =>
  follows ? [] : bringingBack(mine, replay(TABLE_RULES, entries).state);

/** Returns the imported pin inputs that are newer than the stored ones. */
async function laterPinInputs(store: Changes, { pinInputs }: Contents): Promise<PinInputs[]> {
  const later = new Map<string, PinInputs>();
  for (const theirs of pinInputs) {
    const key = pinInputsKey(theirs.table, theirs.pin);
    const mine = later.get(key) ?? (await store.record<PinInputs>(key));
    if (!mine || Date.parse(theirs.at) > Date.parse(mine.at)) later.set(key, theirs);
  }
  return [...later.values()];
}

export interface Preview {
  characters: Arrival[];
  /** A sentence for each table that would change, or cannot. */
  tables: string[];
  /** True if the files contain an item that has since been deleted on this device. */
  hasDeleted: boolean;
}

const systemsOf = ({ journals }: Contents) => [TABLE, ...journals.map(({ system }) => system)];

export const previewImport = (contents: Contents) =>
  readStore(systemsOf(contents), async (store): Promise<Preview> => {
    const arrivals: Arrival[] = [];
    for (const copy of contents.journals) arrivals.push(await arrivalIn(store, copy));
    const [{ head, state }, { news, deleted }] = [await openTableIn(store), await listEffects(store, contents)];
    const tables = arrivals.filter(({ copy }) => copy.system === TABLE);
    const changes = tables.map(({ copy, own, merged }) => {
      if ('impossible' in merged) return `A table cannot be added. ${merged.impossible}`;
      const change = describeChange(own?.state ?? NEW_STATE, merged.state);
      const whose =
        copy.id === (head ?? tables[0]?.copy)?.id
          ? 'Your table'
          : own
            ? 'Another of your tables'
            : 'A table of its own, beside yours';
      return change && `${whose}: ${change}.`;
    });
    const listed = describeChange(state, withEffects(state, news));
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

async function mergeTable(store: Changes, copy: Excerpt, bringsBack: boolean): Promise<void> {
  const head = await store.merge(copy);
  const effects = bringsBack ? deletedSince(head.state, copy) : [];
  if (effects.length > 0)
    await store.append(head, [{ id: newId(), action: IMPORT, text: 'Brought back from a file', effects }]);
  if (!(await openTableIn(store)).head) await store.setRecord(OPEN_TABLE, head.id);
}

/** A calculator's last inputs are imported only if this device has none. */
async function mergeRecords(store: Changes, contents: Contents): Promise<void> {
  const { lastInputs, rolls } = contents;
  for (const theirs of await laterPinInputs(store, contents))
    await store.setRecord(pinInputsKey(theirs.table, theirs.pin), theirs);
  for (const [name, query] of Object.entries(lastInputs)) {
    if ((await store.record(lastInputsKey(name))) === undefined) await store.setRecord(lastInputsKey(name), query);
  }
  await addRolls(store, rolls);
}

/** Merges all that it can. `table` is set if a format 1 or 2 file wrote an entry to it, which can be undone. */
export async function carryOutImport(contents: Contents, { bringsBack = false } = {}): Promise<{ table?: Head }> {
  const { table, state } = await changeStore(systemsOf(contents), async (store) => {
    for (const copy of contents.journals) {
      // The preview has already reported the journals that cannot be merged.
      if (contents.journals.length > 1 && 'impossible' in (await store.preview(copy))) continue;
      await (copy.system === TABLE ? mergeTable(store, copy, bringsBack) : store.merge(copy));
    }
    await mergeRecords(store, contents);
    const { news, deleted } = await listEffects(store, contents);
    const effects = [...news, ...(bringsBack ? deleted : [])];
    const written = await writeToTable(store, { text: 'Imported a file', effects }, IMPORT);
    return { table: written, state: (await openTableIn(store)).state };
  });
  copySwitches(state);
  await playIfFirst(contents.journals.filter(({ system, follows }) => system !== TABLE && !follows));
  return { table };
}
