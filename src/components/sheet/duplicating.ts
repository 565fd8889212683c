import { navigate } from '../../browser/address/dialog-history';
import { sheetHref } from '../../browser/address/links';
import { saveCharacter } from '../../browser/play/characters';
import { saving } from '../../browser/store/database';
import { readJournal } from '../../browser/store/journals';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { LONGEST_NAME } from '../../lib/game-table/cards';
import { chainedAfter, newId } from '../../lib/journal/entries';
import { openTableOf } from '../../browser/play/tables';

const SUFFIX = ' (copy)';

async function save(journal: LoadedJournal, name: string): Promise<string> {
  const original = await readJournal(journal);
  // The duplicate must not undo anything on the sheets that the original has fought.
  const entries = original.entries.map((entry) => JSON.parse(JSON.stringify({ ...entry, with: undefined })));
  const effects = [
    { do: 'set', values: { name: name.slice(0, LONGEST_NAME - SUFFIX.length) + SUFFIX, example: null } } as const,
  ];
  const renaming = chainedAfter(entries, [{ id: newId(), action: 'set', text: `Duplicated from ${name}`, effects }]);
  const id = newId();
  await openTableOf(journal.id);
  await saveCharacter({ id, system: journal.system, entries: [...entries, ...renaming] }, { isOwn: true });
  return id;
}

let isBusy = false;

/** Makes a separate character with the same journal, and opens its sheet. */
export async function duplicate(journal: LoadedJournal, name: string): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  const id = await saving(save(journal, name));
  if (id) await navigate(sheetHref(id));
  isBusy = false;
}
