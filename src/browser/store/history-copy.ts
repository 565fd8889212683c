// A copy of the store in this tab's history entry, which outlives the erasing of a site's storage. The GM screen keeps
// its copy there and not in its address, because it holds secrets.
import { TABLE } from '../../lib/game-table/table';
import { fileText, type Saved } from '../../lib/saving/writing';
import { rewriteEntry } from '../address/history';
import { STORE_ID } from './database';
import { recordsIn } from './file';
import { carryOutImport, openFiles } from './importing';
import { readHeads, readJournal, readStore } from './journals';
import { unzipped, zipped } from './links';
import { OPEN_TABLE } from './presence';

/** A longer character would take too long to copy after each change. */
const MOST_ENTRIES = 5000;

interface Copy {
  /** The store that it was made from. */
  store: string;
  /** Each a gzipped file. */
  files: ArrayBuffer[];
}

/** The latest copy. Back and a jump to an anchor lead to history entries that hold an older one, or none. */
let latest = (history.state as { copy?: Copy } | null)?.copy;

function putInHistory(copy: Copy | undefined): void {
  latest = copy;
  rewriteEntry({ state: { copy } });
}

/** By a journal's id and length, so that only what has changed is packed again. */
let packed = new Map<string, ArrayBuffer>();

const pack = (saved: Partial<Saved>) => zipped(fileText(saved));

const storeId = async () => (await readStore([], (store) => store.record<string>(STORE_ID))) ?? '';

/** Brings the copy up to date, unless it is of a store that has been erased since. Resolves to whether it is. */
export async function keepCopy(): Promise<{ isErased: boolean }> {
  const store = await storeId();
  const isErased = (latest?.store ?? store) !== store;
  const files = isErased ? [] : await packStore();
  // An erasure while the store was being read must not cost the copy.
  if (isErased || (await storeId()) !== store) putInHistory(latest);
  else putInHistory(files.length > 0 ? { store, files } : undefined);
  return { isErased };
}

async function packStore(): Promise<ArrayBuffer[]> {
  const [open, records] = await readStore([], (store) =>
    Promise.all([store.record<string>(OPEN_TABLE), recordsIn(store)]),
  );
  const { heads } = await readHeads(() => true);
  const files = new Map<string, ArrayBuffer>();
  for (const head of heads.filter(({ system, count }) => system === TABLE || count <= MOST_ENTRIES)) {
    const key = `${head.id} ${head.count}`;
    const journal = packed.has(key) ? undefined : await readJournal(head).catch(() => undefined);
    const file = journal ? await pack({ journals: [journal] }) : packed.get(key);
    if (file) files.set(key, file);
  }
  packed = files;
  // The table in use comes first, so that it is the one in use after a restore too.
  const ordered = [...files].toSorted(
    ([a], [b]) => Number(b.startsWith(`${open} `)) - Number(a.startsWith(`${open} `)),
  );
  return files.size > 0 ? [...ordered.map(([, file]) => file), await pack(records)] : [];
}

/** Returns the way to put it back. */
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
