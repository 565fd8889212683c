import { loadLate } from '../../../browser/late';

/** Fetched only when something is stored, flipped or rolled. */
export const loadSavedInputs = () => loadLate('your saved data', () => import('../../saved/saved-inputs'));
