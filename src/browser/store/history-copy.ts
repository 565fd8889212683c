// A copy of the store in this tab's history entry, which outlives the erasing of a site's storage. The GM screen keeps
// its copy there and not in its address, because it holds secrets.
import { TABLE } from '../../lib/game-table/table';
import { fileText, type Saved } from '../../lib/saving/writing';
import { rewriteEntry } from '../address-bar';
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

const copyInHistory = () => (history.state as { copy?: Copy } | null)?.copy;

/** By a journal's id and length, so that only what has changed is packed again. */
let packed = new Map<string, ArrayBuffer>();

const pack = (saved: Partial<Saved>) => zipped(fileText(saved));

/** Brings the copy up to date, unless it is of a store that has been erased since. Resolves to whether it is. */
export async function keepCopy(): Promise<{ isErased: boolean }> {
  const [store = '', open, records] = await readStore([], (each) =>
    Promise.all([each.record<string>(STORE_ID), each.record<string>(OPEN_TABLE), recordsIn(each)]),
  );
  if ((copyInHistory()?.store ?? store) !== store) return { isErased: true };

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
  const copy = files.size > 0 ? { store, files: [...ordered.map(([, file]) => file), await pack(records)] } : undefined;
  rewriteEntry({ state: { copy } });
  return { isErased: false };
}

export const forgetCopy = () => rewriteEntry({ state: { copy: undefined } });

export async function restoreCopy(): Promise<void> {
  const files = await Promise.all(copyInHistory()?.files.map(unzipped) ?? []);
  const { contents, refusals } = await openFiles(
    files.filter((file) => file !== undefined),
    'The copy',
  );
  await carryOutImport(contents);
  if (refusals.length > 0) throw new Error(refusals.join(' '));
  forgetCopy();
}
