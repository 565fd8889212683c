// Apart from the catalogue's code, as every page carries this.

/** Keys are filed by their first letter, so that a word's file can be on its way from the first keystroke. */
export const scoresFile = (key: string) => `scores/${/^[a-z]/.exec(key)?.[0] ?? 0}.json`;
