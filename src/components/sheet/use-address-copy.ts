// A sheet's address holds its character, so an open tab, a bookmark or the browser's history outlives erased storage.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import type { Head } from '../../browser/store/heads';
import { readJournal } from '../../browser/store/journals';
import { FEWEST_CHARACTERS, holdsLink, LONGEST_LINK, packed } from '../../browser/store/links';
import type { Journal } from '../../lib/journal/entries';

/** How long after a change the address follows, so that the work is off the tap's path. */
const DELAY_MS = 600;

interface Keeper {
  head?: Head;
  /** The whole journal, as it was last read. It is all that is left if the store is erased or lost while the sheet is open. */
  journal?: Journal;
  hash?: string;
  timer?: ReturnType<typeof setTimeout>;
  checked?: Promise<boolean>;
}

/** `checkAddress` looks at the copy that the page was opened with, and resolves to whether that may be written over. */
export function useAddressCopy(head: Head | undefined, checkAddress: () => Promise<boolean>) {
  const [isOutgrown, setOutgrown] = useState(false);
  const keeper = useMemo((): Keeper => ({}), []);
  keeper.head = head;

  const write = async (of = keeper.head) => {
    keeper.timer = undefined;
    if (!of) return;
    const journal = of.count * FEWEST_CHARACTERS < LONGEST_LINK ? await readJournal(of) : undefined;
    const hash = journal && (await packed(journal));
    if (!(await (keeper.checked ??= Promise.resolve(hash === location.hash || checkAddress())))) return;
    // A later change has a write of its own.
    if (of.count !== keeper.head?.count) return;
    Object.assign(keeper, { journal, hash: hash && hash.length <= LONGEST_LINK ? hash : '' });
    rewriteEntry({ hash: keeper.hash });
    setOutgrown(!keeper.hash);
  };
  useEffect(() => {
    // The first write is soon, as the address may hold something newer than this sheet.
    keeper.timer ??= setTimeout(() => write().catch(console.warn), keeper.checked ? DELAY_MS : 0);
  }, [head?.count]);
  useEffect(() => {
    // A jump to an anchor, or Back to one, leaves an address with no copy.
    const rewrite = () =>
      keeper.head && keeper.hash && !holdsLink(location.hash) && rewriteEntry({ hash: keeper.hash });
    addEventListener('hashchange', rewrite);
    return () => {
      removeEventListener('hashchange', rewrite);
      keeper.head = undefined;
    };
  }, []);
  return { isOutgrown, lastRead: () => keeper.journal };
}
