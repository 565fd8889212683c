/** Fetched only when something is stored, flipped or rolled. */
export const loadMemory = () => import('../../saved/memory');
