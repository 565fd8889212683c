import { useLayoutEffect, useState } from 'preact/hooks';
import { concernsTable, hasTable, watchStore } from '../../browser/store/presence';
import type { SavedInputs } from './saved-inputs';
import { loadSavedInputs } from './load-saved-inputs';

const NOTHING_SAVED: SavedInputs = { switches: {} };

export const recallSaved = async () =>
  (await hasTable()) ? (await loadSavedInputs()).readSavedInputs() : NOTHING_SAVED;

export interface Recall {
  /** The result of `recalling`, if it resolved before the timeout. */
  saved?: SavedInputs;
  recalling: Promise<SavedInputs>;
}

/** The table's rulings and cards, updated when any tab changes them. */
export function useSavedInputs(first: Recall): SavedInputs {
  const [saved, setSaved] = useState(first.saved ?? NOTHING_SAVED);
  useLayoutEffect(() => {
    void first.recalling.then(setSaved);
    addEventListener('ruling-chosen', ({ detail }) =>
      setSaved((now) => ({ ...now, switches: { ...now.switches, ...detail } })),
    );
    return watchStore((change) => concernsTable(change) && recallSaved().then(setSaved));
  }, []);
  return saved;
}
