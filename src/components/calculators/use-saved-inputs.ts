import { useLayoutEffect, useState } from 'preact/hooks';
import { storedText } from '../../browser/store/slot';
import type { SavedInputs } from '../saved/saved-inputs';
import { loadSavedInputs } from './kit/load-saved-inputs';

const NOTHING_SAVED: SavedInputs = { switches: {} };

export const recallSaved = async () => (storedText() ? (await loadSavedInputs()).readSavedInputs() : NOTHING_SAVED);

export interface Recall {
  /** What `recalling` has given, if it came in time. */
  saved?: SavedInputs;
  recalling: Promise<SavedInputs>;
}

/** The table's rulings and named inputs, as any tab changes them. It lasts as long as the page. */
export function useSavedInputs(first: Recall): SavedInputs {
  const [saved, setSaved] = useState(first.saved ?? NOTHING_SAVED);
  useLayoutEffect(() => {
    const recall = () => recallSaved().then(setSaved);
    void first.recalling.then(setSaved);
    addEventListener('storage', recall);
    addEventListener('pageshow', recall);
    addEventListener('ruling-chosen', ({ detail }) =>
      setSaved((now) => ({ ...now, switches: { ...now.switches, ...detail } })),
    );
  }, []);
  return saved;
}
