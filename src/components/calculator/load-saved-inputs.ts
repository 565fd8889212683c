import { loadLate } from '../../browser/loading/on-demand';

/** Fetched only when something is stored, flipped or rolled. */
export const loadSavedInputs = () => loadLate('your saved data', () => import('./saved-inputs'));
