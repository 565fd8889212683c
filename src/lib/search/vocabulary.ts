import { FILLERS, IRREGULAR } from './english';
import { byEar, editDistance, editsAllowed } from './spelling';
import { initialsOf, keyOf } from './words';

export interface Guess {
  word: string;
  /** Lower is likelier. */
  doubt: number;
}

const DOUBT_PER_TIER = 0.2;
const BY_EAR = 0.4;
const FURTHEST_FROM_TEXT = 1.65;

const everyday = (word: string): Guess => ({ word, doubt: DOUBT_PER_TIER });

/** The site's own words, against which a query is completed and corrected. */
export class Vocabulary {
  readonly #words: Guess[];
  readonly #own: string[];
  readonly #keysByInitial = new Map<string, Set<string>>();

  /** Each tier is words parted by spaces, the likeliest to be sought first. */
  constructor(tiers: readonly string[]) {
    const words = tiers.flatMap((tier, rank) =>
      tier.split(' ').map((word) => ({ word, doubt: rank * DOUBT_PER_TIER })),
    );
    this.#own = words.map(({ word }) => word);
    this.#words = [...words, ...[...FILLERS, ...IRREGULAR.keys()].map(everyday)];
  }

  #wordsWith(others: readonly string[]): Guess[] {
    return [...this.#words, ...others.map(everyday)];
  }

  /** Stemming every word would hold up the first search, so they are stemmed a letter at a time. */
  #keysFrom(initial: string): Set<string> {
    const keys =
      this.#keysByInitial.get(initial) ?? new Set(this.#own.filter((word) => word[0] === initial).map(keyOf));
    this.#keysByInitial.set(initial, keys);
    return keys;
  }

  has(key: string): boolean {
    return initialsOf(key).some((initial) => this.#keysFrom(initial).has(key));
  }

  /** Whether the site has the word in this very form. */
  spells(word: string): boolean {
    return this.#words.some((known) => known.word === word);
  }

  /** The words, its own or `others`, that begin so, the likeliest first. */
  completions(start: string, others: readonly string[]): Guess[] {
    return this.#wordsWith(others)
      .filter(({ word }) => word.startsWith(start) && !FILLERS.has(word))
      .map(({ word, doubt }) => ({ word, doubt: doubt + (word.length - start.length) / 100 }))
      .sort((a, b) => a.doubt - b.doubt);
  }

  /** The words, its own or `others`, that this may be a misspelling of, the likeliest first. */
  corrections(typed: string, others: readonly string[]): Guess[] {
    const allowed = editsAllowed(typed);
    const letters = new Set(typed);
    const strangers = (word: string) => [...word].filter((letter) => !letters.has(letter)).length;
    return this.#wordsWith(others)
      .filter(({ word }) => Math.abs(word.length - typed.length) <= allowed + 1 && strangers(word) <= allowed + 1)
      .flatMap(({ word, doubt }) => {
        const heard = byEar(word);
        const distance = Math.min(
          editDistance(typed, word),
          heard === word ? Infinity : editDistance(byEar(typed), heard) + BY_EAR,
        );
        // Any English word is near some word of the text. Only a name is worth a long reach.
        return distance <= (doubt === 0 ? allowed : Math.min(allowed - doubt / 2, FURTHEST_FROM_TEXT))
          ? [{ word, doubt: doubt + distance }]
          : [];
      })
      .sort((a, b) => a.doubt - b.doubt);
  }
}
