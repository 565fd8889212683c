// Keeps a copy of the character in the sheet's URL, so that a tab, bookmark or history entry can restore it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { readJournal } from '../../browser/store/journals';
import { FEWEST_CHARACTERS, holdsLink, LONGEST_LINK, fragmentFor } from '../../browser/store/links';
import type { Journal } from '../../lib/journal/entries';

/** The URL is updated this long after a change, so that the work does not delay the response to a tap. */
const DELAY_MS = 600;

interface CopyState {
  journal?: LoadedJournal;
  /** The whole journal as last read. It is the fallback if the store is erased while the sheet is open. */
  whole?: Journal;
  hash?: string;
  timer?: ReturnType<typeof setTimeout>;
  mayOverwrite?: Promise<boolean>;
}

/** `checkAddress` inspects the copy in the URL that opened the page, and resolves to whether it may be replaced. */
export function useAddressCopy(journal: LoadedJournal | undefined, checkAddress: () => Promise<boolean>) {
  const [isOutgrown, setOutgrown] = useState(false);
  const copy = useMemo((): CopyState => ({}), []);
  copy.journal = journal;

  const write = async (current = copy.journal) => {
    copy.timer = undefined;
    if (!current) return;
    const whole = current.count * FEWEST_CHARACTERS < LONGEST_LINK ? await readJournal(current) : undefined;
    const hash = whole && (await fragmentFor(whole));
    if (!(await (copy.mayOverwrite ??= Promise.resolve(hash === location.hash || checkAddress())))) return;
    // A newer change has scheduled its own write.
    if (current.count !== copy.journal?.count) return;
    Object.assign(copy, { whole, hash: hash && hash.length <= LONGEST_LINK ? hash : '' });
    rewriteEntry({ hash: copy.hash });
    setOutgrown(!copy.hash);
  };
  useEffect(() => {
    // The first write is not delayed, because the URL may hold a newer journal than the store does.
    copy.timer ??= setTimeout(() => write().catch(console.warn), copy.mayOverwrite ? DELAY_MS : 0);
  }, [journal?.count]);
  useEffect(() => {
    // Navigating to an anchor replaces the fragment that held the copy.
    const rewrite = () => copy.journal && copy.hash && !holdsLink(location.hash) && rewriteEntry({ hash: copy.hash });
    addEventListener('hashchange', rewrite);
    return () => {
      removeEventListener('hashchange', rewrite);
      copy.journal = undefined;
    };
  }, []);
  return { isOutgrown, lastRead: () => copy.whole };
}
