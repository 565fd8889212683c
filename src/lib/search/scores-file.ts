// This is separate from catalogue.ts because every page's script includes it.

/** Scores are split into files by first letter, so that the fetch can start at the first keystroke. */
export const scoresFile = (key: string) => `scores/${/^[a-z]/.exec(key)?.[0] ?? 0}.json`;
