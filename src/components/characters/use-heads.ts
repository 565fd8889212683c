import { useLayoutEffect, useState } from 'preact/hooks';
import { readCharacters } from '../../browser/play/characters';
import { type Head, lastReplayed } from '../../browser/store/heads';
import { isDamaged, type Listing, readHead } from '../../browser/store/journals';
import { watchStore } from '../../browser/store/presence';

/** A character as any tab changes it, until it is gone or damaged. If a read fails, it stays as it was last seen. */
export function useHead(first: Head | undefined): Head | undefined {
  const [head, setHead] = useState(first);
  useLayoutEffect(() => {
    if (!first) return undefined;
    const reread = () =>
      readHead(first.id).then((read) => setHead(read && !isDamaged(read) ? read : undefined), console.warn);
    void reread();
    return watchStore(({ id = first.id, revision }) => {
      // This tab's own write is at hand, and shows without a read.
      const known = lastReplayed(id);
      if (id === first.id) void (known && known.revision === revision ? setHead(known) : reread());
    });
  }, [first?.id]);
  return head;
}

/** Every character on this device, as any tab changes them. */
export function useHeads(first: Listing): Listing {
  const [listing, setListing] = useState(first);
  useLayoutEffect(
    () =>
      watchStore(({ kind = 'character' }) => kind === 'character' && readCharacters().then(setListing, console.warn)),
    [],
  );
  return listing;
}
