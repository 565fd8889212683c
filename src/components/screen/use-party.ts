import { useLayoutEffect, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { describeFailure } from '../../browser/store/database';
import { readStore } from '../../browser/store/journals';
import { concernsTable, watchStore } from '../../browser/store/presence';
import { TABLE } from '../../lib/game-table/table';
import type { Party, PartyData } from './party/Party';
import { LONGEST_WAIT_MS } from './use-contents';

const hasCharacters = () =>
  readStore([], async ({ stores }) =>
    (await stores.objectStore('heads').getAll()).some(({ system }) => system !== TABLE),
  );

/**
 * Follows the table's characters. Their code loads once this device has one. The screen delays its first render while
 * `isAwaited` is true, to avoid layout shift.
 */
export function useParty() {
  const [party, setParty] = useState<{ View: typeof Party; data: PartyData }>();
  const [failure, setFailure] = useState<string>();
  const [isAwaited, setAwaited] = useState(true);
  useLayoutEffect(() => {
    let [isLoaded, reads] = [false, 0];
    const read = async () => {
      const turn = ++reads;
      try {
        isLoaded ||= await hasCharacters().catch(() => false);
        const code = isLoaded && (await loadOnDemand('the characters', () => import('./party/Party')));
        const data = code && (await code.readPartyData());
        if (turn !== reads) return;
        if (code && data) setParty({ View: code.Party, data });
        setFailure(undefined);
      } catch (error) {
        setFailure(describeFailure(error));
      }
      setAwaited(false);
    };
    void read();
    const stop = watchStore((change) => (change.kind === 'character' || concernsTable(change)) && read());
    const timer = setTimeout(() => setAwaited(false), LONGEST_WAIT_MS);
    return () => (stop(), clearTimeout(timer));
  }, []);
  return { party, failure, isAwaited };
}
