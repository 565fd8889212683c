// A link to a sentence is its section's anchor, a colon, and the sentence's first and last words:
// `#what-a-fetch-is:the-fetch-is-a-part..on-the-plane`. The page finds them itself, as Firefox 115 has no text fragments.

const OPENING_WORDS = 5;
const CLOSING_WORDS = 3;

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[a-z\d]+/g) ?? [];

/**
 * The fragment, with its `#`, that lands on a sentence or on a run of them. `anchor` has no `#`, and is empty above a
 * page's first heading. `sentence` is the text as it reads, without the "ruling" marks. `inFull` keeps every word, for
 * a sentence that begins and ends as another in its section does.
 */
export function sentenceFragment(anchor: string, sentence: string, { inFull = false } = {}): string {
  const words = wordsOf(sentence);
  if (words.length === 0) return anchor && `#${anchor}`;
  const isWhole = inFull || words.length <= OPENING_WORDS + CLOSING_WORDS;
  const parts = isWhole ? [words] : [words.slice(0, OPENING_WORDS), words.slice(-CLOSING_WORDS)];
  return `#${anchor}:${parts.map((part) => part.join('-')).join('..')}`;
}

/** Words as they are compared: without case, spaces or punctuation, which markup and pasting both disturb. */
const lettersOf = (text: string) => wordsOf(text).join('');

export interface SentenceLink {
  anchor: string;
  /** The letters and digits that the passage begins with. */
  opening: string;
  /** Those that it ends with. Empty when `opening` is all of it. */
  closing: string;
}

/** Reads a decoded fragment, whatever its case and whatever punctuation followed it. Nothing for a plain anchor. */
export function readSentenceLink(fragment: string): SentenceLink | undefined {
  const [, anchor = '', opening, closing = ''] =
    /^#([^:]*):([a-z\d][a-z\d-]*)(?:\.\.([a-z\d-]+))?/.exec(fragment.toLowerCase()) ?? [];
  return opening ? { anchor, opening: lettersOf(opening), closing: lettersOf(closing) } : undefined;
}

/** Words this long that are only part of a sentence are still no coincidence. */
const TELLING_LETTERS = 12;

/**
 * The first and last of the sentences that a link means: the shortest run that begins and ends with its words. Failing
 * that, a sentence that holds them, as whoever made the link may have divided the text otherwise.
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
  if (best || opening.length < TELLING_LETTERS) return best;
  const holder = keys.findIndex((key) => key.includes(opening) && key.includes(closing, key.indexOf(opening)));
  return holder < 0 ? undefined : [holder, holder];
}

/** Where each sentence of a paragraph starts and ends, without the space around it. Firefox 115 has no `Intl.Segmenter`. */
export function sentenceSpans(text: string): [start: number, end: number][] {
  const sentences = text.matchAll(/\S.*?(?:(?<!\b(?:e\.g|i\.e|vs|p))[.!?]["'’”)]*(?=\s+[^\sa-z(])|(?=\s*$))/gs);
  return [...sentences].map(({ index, 0: { length } }) => [index, index + length]);
}
