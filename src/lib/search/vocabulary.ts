import { STOP_WORDS, IRREGULAR } from './english';
import { phoneticSpelling, editDistance, editsAllowed, NEXT_KEY_COST } from './spelling';
import { initialsOf, keyOf } from './words';

export interface Guess {
  word: string;
  /** Lower is likelier. */
  doubt: number;
}

const DOUBT_PER_TIER = 0.2;
const PHONETIC_PENALTY = 0.4;
const ENDING_PENALTY = 0.2;
const MAX_DISTANCE_FOR_TEXT = 1.65;

const asCommonWord = (word: string): Guess => ({ word, doubt: DOUBT_PER_TIER });

/** The site's own words, against which a query is completed and corrected. */
export class Vocabulary {
  readonly #words: Guess[];
  readonly #own: string[];
  /** The words in page names. */
  readonly #named: Set<string>;
  readonly #keysByInitial = new Map<string, Set<string>>();

  /** Each tier is a space-separated list of words. Earlier tiers are more likely to be searched for. */
  constructor(tiers: readonly string[]) {
    const words = tiers.flatMap((tier, rank) =>
      tier.split(' ').map((word) => ({ word, doubt: rank * DOUBT_PER_TIER })),
    );
    this.#named = new Set(tiers[0]?.split(' '));
    this.#own = words.map(({ word }) => word);
    this.#words = [...words, ...[...STOP_WORDS, ...IRREGULAR.keys()].map(asCommonWord)];
  }

  #wordsWith(others: readonly string[]): Guess[] {
    return [...this.#words, ...others.map(asCommonWord)];
  }

  /** Stemming every word would delay the first search, so words are stemmed on demand, by initial letter. */
  #keysFrom(initial: string): Set<string> {
    const keys =
      this.#keysByInitial.get(initial) ?? new Set(this.#own.filter((word) => word[0] === initial).map(keyOf));
    this.#keysByInitial.set(initial, keys);
    return keys;
  }

  has(key: string): boolean {
    return initialsOf(key).some((initial) => this.#keysFrom(initial).has(key));
  }

  /** Whether this exact spelling is a known word. */
  spells(word: string): boolean {
    return this.#words.some((known) => known.word === word);
  }

  /** Returns the words of the vocabulary and of `others` that begin with `start`, the likeliest first. */
  completions(start: string, others: readonly string[]): Guess[] {
    return this.#wordsWith(others)
      .filter(({ word }) => word.startsWith(start) && !STOP_WORDS.has(word))
      .map(({ word, doubt }) => ({ word, doubt: doubt + (word.length - start.length) / 100 }))
      .sort((a, b) => a.doubt - b.doubt);
  }

  /** Returns the words of the vocabulary and of `others` that `typed` may be a misspelling of, the likeliest first. */
  corrections(typed: string, others: readonly string[]): Guess[] {
    const near = this.#near(typed, others);
    const bare = typed.replace(/(?<=.{5})(s|ed|ing)$/, '');
    if (near.length > 0 || bare === typed) return near;
    // The site may lack the form that was meant: it has "conjuration", but no "conjurations".
    return this.#near(bare, [])
      .filter(({ word }) => this.#named.has(word))
      .map(({ word, doubt }) => ({ word, doubt: doubt + ENDING_PENALTY }));
  }

  #near(typed: string, others: readonly string[]): Guess[] {
    const allowed = editsAllowed(typed);
    const letters = new Set(typed);
    const countUntypedLetters = (word: string) => [...word].filter((letter) => !letters.has(letter)).length;
    return this.#wordsWith(others)
      .filter(
        ({ word }) => Math.abs(word.length - typed.length) <= allowed + 1 && countUntypedLetters(word) <= allowed + 1,
      )
      .flatMap(({ word, doubt }) => {
        const phonetic = phoneticSpelling(word);
        const distance = Math.min(
          editDistance(typed, word, doubt === 0 ? NEXT_KEY_COST : 1),
          phonetic === word ? Infinity : editDistance(phoneticSpelling(typed), phonetic) + PHONETIC_PENALTY,
        );
        // Any English word is close to some word of the text, so only words in page names get the full distance.
        return distance <= (doubt === 0 ? allowed : Math.min(allowed - doubt / 2, MAX_DISTANCE_FOR_TEXT))
          ? [{ word, doubt: doubt + distance }]
          : [];
      })
      .sort((a, b) => a.doubt - b.doubt);
  }
}
