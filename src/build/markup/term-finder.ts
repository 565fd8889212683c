import type { Term } from '../../content/model';

interface Use {
  term: Term;
  start: number;
  end: number;
}

/** Matches whole words with an optional plural "s". A form that contains a capital is matched case-sensitively. */
function patternOf(form: string): RegExp {
  const words = form
    .replace(/[^\p{L}\p{N} '’-]/gu, '[$&]')
    .replace(/['’]/g, "['’]")
    .replaceAll(' ', '\\s+');
  return new RegExp(`(?<![\\p{L}\\p{N}])${words}s?(?![\\p{L}\\p{N}])`, /\p{Lu}/u.test(form) ? 'gu' : 'giu');
}

/** Returns a function that finds every use of the terms in a text, in order. Of overlapping uses, the longest wins. */
export function termFinder(terms: readonly Term[]): (text: string) => Use[] {
  const forms = terms
    .flatMap((term) => [term.term, ...term.also].map((form) => ({ term, form, pattern: patternOf(form) })))
    .sort((a, b) => b.form.length - a.form.length || Number(a.pattern.ignoreCase) - Number(b.pattern.ignoreCase));

  return (text) => {
    const uses: Use[] = [];
    for (const { term, pattern } of forms.filter((form) => text.search(form.pattern) >= 0)) {
      for (const { 0: words, index: start } of text.matchAll(pattern)) {
        const end = start + words.length;
        if (uses.every((use) => use.end <= start || end <= use.start)) uses.push({ term, start, end });
      }
    }
    return uses.sort((a, b) => a.start - b.start);
  };
}
