import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { readStore } from '../../browser/store/journals';
import { watchStore } from '../../browser/store/presence';
import { TABLE } from '../../lib/game-table/table';
import { LONGEST_WAIT_MS } from './use-contents';

const hasCharacters = () =>
  readStore([], async ({ stores }) =>
    (await stores.objectStore('heads').getAll()).some(({ system }) => system !== TABLE),
  );

/**
 * Loads the screen's character section on demand, once this device has a character. The screen delays its first
 * render while `isAwaited` is true, to avoid layout shift.
 */
export function useParty() {
  const [party, setParty] = useState<VNode>();
  const [isAwaited, setAwaited] = useState(true);
  useLayoutEffect(() => {
    let isRequested = false;
    const loadIfNeeded = async () => {
      const isWanted = !isRequested && (await hasCharacters().catch(() => false));
      if (isRequested) return;
      if (isWanted) {
        isRequested = true;
        const { loadParty } = await loadOnDemand('the characters', () => import('./party/Party'));
        setParty(await loadParty());
      }
      setAwaited(false);
    };
    void loadIfNeeded();
    const stop = watchStore(({ kind = 'character' }) => kind === 'character' && loadIfNeeded());
    const timer = setTimeout(() => setAwaited(false), LONGEST_WAIT_MS);
    return () => (stop(), clearTimeout(timer));
  }, []);
  return { party, isAwaited };
}
