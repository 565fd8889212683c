interface Term {
  /** With what it stands for, and its other forms. */
  name: string;
  definition: string;
}

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’.\p{M}]/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** The terms with a word that starts with each typed word, or its singular. Definitions count only when no name does. */
export function filterTerms<T extends Term>(terms: readonly T[], typed: string): T[] {
  const wanted = wordsOf(typed);
  const holds = (text: string) => {
    const words = wordsOf(text);
    return wanted.every((start) => words.some((word) => word.startsWith(start) || `${word}s` === start));
  };
  const named = terms.filter(({ name }) => holds(name));
  return named.length > 0 ? named : terms.filter(({ name, definition }) => holds(`${name} ${definition}`));
}
