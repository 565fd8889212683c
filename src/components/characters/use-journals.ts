import { useLayoutEffect, useState } from 'preact/hooks';
import { readCharacters } from '../../browser/play/characters';
import { type LoadedJournal, lastReplayed } from '../../browser/store/loaded-journal';
import { isDamaged, type Listing, loadJournal } from '../../browser/store/journals';
import { watchStore } from '../../browser/store/presence';

/** Tracks a character across tabs. Undefined once it is deleted or damaged; a failed read keeps the last value. */
export function useJournal(first: LoadedJournal | undefined): LoadedJournal | undefined {
  const [journal, setHead] = useState(first);
  useLayoutEffect(() => {
    if (!first) return undefined;
    const reread = () =>
      loadJournal(first.id).then((read) => setHead(read && !isDamaged(read) ? read : undefined), console.warn);
    void reread();
    return watchStore(({ id = first.id, revision }) => {
      // A write from this tab is already cached, so it needs no read.
      const known = lastReplayed(id);
      if (id === first.id) void (known && known.revision === revision ? setHead(known) : reread());
    });
  }, [first?.id]);
  return journal;
}

/** Tracks all of this device's characters across tabs. */
export function useJournals(first: Listing): Listing {
  const [listing, setListing] = useState(first);
  useLayoutEffect(
    () =>
      watchStore(({ kind = 'character' }) => kind === 'character' && readCharacters().then(setListing, console.warn)),
    [],
  );
  return listing;
}
