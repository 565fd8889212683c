import { loadOnDemand } from '../../browser/loading/on-demand';

/** Fetched only when something is stored, flipped or rolled. */
export const loadSavedInputs = () => loadOnDemand('your saved data', () => import('./saved-inputs'));
