// A link to a sentence is its section's anchor, a colon, and the sentence's first and last words:
// `#what-a-fetch-is:the-fetch-is-a-part..on-the-plane`. Native text fragments are not available in Firefox 115.

const OPENING_WORDS = 5;
const CLOSING_WORDS = 3;

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[a-z\d]+/g) ?? [];

/**
 * The URL fragment, with its `#`, for one or more sentences. `anchor` has no `#`, and is empty above a page's first
 * heading. `sentence` is the visible text, without the "ruling" marks. `inFull` keeps every word, for when another
 * sentence in the section has the same first and last words.
 */
export function sentenceFragment(anchor: string, sentence: string, { inFull = false } = {}): string {
  const words = wordsOf(sentence);
  if (words.length === 0) return anchor && `#${anchor}`;
  const isWhole = inFull || words.length <= OPENING_WORDS + CLOSING_WORDS;
  const parts = isWhole ? [words] : [words.slice(0, OPENING_WORDS), words.slice(-CLOSING_WORDS)];
  return `#${anchor}:${parts.map((part) => part.join('-')).join('..')}`;
}

/** Strips case, spaces and punctuation for comparison, since markup and pasting can change them. */
const lettersOf = (text: string) => wordsOf(text).join('');

export interface SentenceLink {
  anchor: string;
  /** The letters and digits that the passage begins with. */
  opening: string;
  /** Those that it ends with. Empty when `opening` is all of it. */
  closing: string;
}

/** Parses a decoded fragment, ignoring case and trailing punctuation. Returns undefined for a plain anchor. */
export function readSentenceLink(fragment: string): SentenceLink | undefined {
  const [, anchor = '', opening, closing = ''] =
    /^#([^:]*):([a-z\d][a-z\d-]*)(?:\.\.([a-z\d-]+))?/.exec(fragment.toLowerCase()) ?? [];
  return opening ? { anchor, opening: lettersOf(opening), closing: lettersOf(closing) } : undefined;
}

/** A match inside a sentence needs this many letters, so that it is unlikely to be a coincidence. */
const SHORTEST_PARTIAL_MATCH = 12;

/**
 * The indexes of the shortest run of sentences that begins and ends with the link's words. Falls back to one sentence
 * that contains them, as the link may have been made with different sentence boundaries.
 */
export function findSentences(
  { opening, closing }: SentenceLink,
  sentences: readonly string[],
): [first: number, last: number] | undefined {
  const keys = sentences.map(lettersOf);
  let best: [number, number] | undefined;
  for (const [first, key] of keys.entries()) {
    if (!key || !(key.startsWith(opening) || opening.startsWith(key))) continue;
    let run = '';
    for (let last = first; last < keys.length && (!best || last - first < best[1] - best[0]); last++) {
      run += keys[last];
      if (run.length < opening.length + closing.length) continue;
      if (!run.startsWith(opening)) break;
      if (closing ? run.endsWith(closing) : run === opening) best = [first, last];
    }
  }
  if (best || opening.length < SHORTEST_PARTIAL_MATCH) return best;
  const holder = keys.findIndex((key) => key.includes(opening) && key.includes(closing, key.indexOf(opening)));
  return holder < 0 ? undefined : [holder, holder];
}

/** The start and end of each sentence, without surrounding space. Firefox 115 has no `Intl.Segmenter`. */
export function sentenceSpans(text: string): [start: number, end: number][] {
  const sentences = text.matchAll(/\S.*?(?:(?<!\b(?:e\.g|i\.e|vs|p))[.!?]["'’”)]*(?=\s+[^\sa-z(])|(?=\s*$))/gs);
  return [...sentences].map(({ index, 0: { length } }) => [index, index + length]);
}
