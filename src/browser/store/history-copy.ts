// A backup of the store in this tab's history entry, which survives the erasure of site storage. The GM screen uses
// this instead of the URL because its data includes secrets.
import { TABLE } from '../../lib/game-table/table';
import { fileText, type Saved } from '../../lib/saving/writing';
import { rewriteEntry } from '../address/history';
import { STORE_ID } from './database';
import { recordsIn } from './file';
import { carryOutImport, openFiles } from './importing';
import { loadJournals, readJournal, readStore } from './journals';
import { unzipped, zipped } from './links';
import { OPEN_TABLE } from './presence';

/** A character with more entries would take too long to back up after each change. */
const MOST_ENTRIES = 5000;

interface Copy {
  /** The id of the database that was backed up. */
  store: string;
  /** Each a gzipped file. */
  files: ArrayBuffer[];
}

/** The latest backup. After Back or a jump to an anchor, the history entry may hold an older one, or none. */
let latest = (history.state as { copy?: Copy } | null)?.copy;

function putInHistory(copy: Copy | undefined): void {
  latest = copy;
  rewriteEntry({ state: { copy } });
}

/** Compressed journals, cached by id and entry count so that only changed ones are compressed again. */
let packed = new Map<string, ArrayBuffer>();

const pack = (saved: Partial<Saved>) => zipped(fileText(saved));

const storeId = async () => (await readStore([], (store) => store.record<string>(STORE_ID))) ?? '';

/** Updates the backup, unless the store has been erased since the backup was made. */
export async function keepCopy(): Promise<{ isErased: boolean }> {
  const store = await storeId();
  const isErased = (latest?.store ?? store) !== store;
  const files = isErased ? [] : await packStore();
  // Keep the previous backup if the store was erased while it was being read.
  if (isErased || (await storeId()) !== store) putInHistory(latest);
  else putInHistory(files.length > 0 ? { store, files } : undefined);
  return { isErased };
}

async function packStore(): Promise<ArrayBuffer[]> {
  const [open, records] = await readStore([], (store) =>
    Promise.all([store.record<string>(OPEN_TABLE), recordsIn(store)]),
  );
  const { journals } = await loadJournals(() => true);
  const files = new Map<string, ArrayBuffer>();
  for (const journal of journals.filter(({ system, count }) => system === TABLE || count <= MOST_ENTRIES)) {
    const key = `${journal.id} ${journal.count}`;
    const whole = packed.has(key) ? undefined : await readJournal(journal).catch(() => undefined);
    const file = whole ? await pack({ journals: [whole] }) : packed.get(key);
    if (file) files.set(key, file);
  }
  packed = files;
  // The table in use comes first, so that it is the one in use after a restore too.
  const ordered = [...files].toSorted(
    ([a], [b]) => Number(b.startsWith(`${open} `)) - Number(a.startsWith(`${open} `)),
  );
  return files.size > 0 ? [...ordered.map(([, file]) => file), await pack(records)] : [];
}

/** Deletes the backup, and returns a function that restores it. */
export function forgetCopy(): () => void {
  const copy = latest;
  putInHistory(undefined);
  return () => putInHistory(copy);
}

export async function restoreCopy(): Promise<void> {
  const files = await Promise.all(latest?.files.map(unzipped) ?? []);
  const { contents, refusals } = await openFiles(
    files.filter((file) => file !== undefined),
    'The copy',
  );
  await carryOutImport(contents);
  if (refusals.length > 0) throw new Error(refusals.join(' '));
  forgetCopy();
}
