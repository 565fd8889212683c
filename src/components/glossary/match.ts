interface Term {
  /** The term, what it stands for, and its other forms. */
  name: string;
  definition: string;
}

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’.\p{M}]/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** Matches each typed word as a prefix or a plural. Definitions are searched only if no name matches. */
export function filterTerms<T extends Term>(terms: readonly T[], typed: string): T[] {
  const wanted = wordsOf(typed);
  const matchesAll = (text: string) => {
    const words = wordsOf(text);
    return wanted.every((start) => words.some((word) => word.startsWith(start) || `${word}s` === start));
  };
  const named = terms.filter(({ name }) => matchesAll(name));
  return named.length > 0 ? named : terms.filter(({ name, definition }) => matchesAll(`${name} ${definition}`));
}
