import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/loading/on-demand';
import { readStore } from '../../browser/store/journals';
import { watchStore } from '../../browser/store/presence';
import { TABLE } from '../../lib/game-table/table';
import { LONGEST_WAIT_MS } from './use-contents';

const hasCharacters = () =>
  readStore([], async ({ stores }) =>
    (await stores.objectStore('heads').getAll()).some(({ system }) => system !== TABLE),
  );

/**
 * The characters' part of the screen. Its code is fetched only once this device has a character. While it
 * `isAwaited`, the pins hold back, so that its arrival moves nothing.
 */
export function useParty() {
  const [party, setParty] = useState<VNode>();
  const [isAwaited, setAwaited] = useState(true);
  useLayoutEffect(() => {
    let isAsked = false;
    const look = async () => {
      const isWanted = !isAsked && (await hasCharacters().catch(() => false));
      if (isAsked) return;
      if (isWanted) {
        isAsked = true;
        const { loadParty } = await loadLate('the characters', () => import('./party/Party'));
        setParty(await loadParty());
      }
      setAwaited(false);
    };
    void look();
    const stop = watchStore(({ kind = 'character' }) => kind === 'character' && look());
    const timer = setTimeout(() => setAwaited(false), LONGEST_WAIT_MS);
    return () => (stop(), clearTimeout(timer));
  }, []);
  return { party, isAwaited };
}
