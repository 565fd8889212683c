import { FILLERS, IRREGULAR, SYNONYMS } from './english';
import { byEar, slips, slipsAllowed } from './spelling';
import { keyOf } from './words';

export interface Guess {
  word: string;
  /** Lower is likelier. */
  doubt: number;
}

const DOUBT_PER_TIER = 0.2;
const BY_EAR = 0.4;
const FURTHEST_FROM_TEXT = 1.65;

/** The site's own words, against which a query is completed and corrected. */
export class Vocabulary {
  readonly #words: Guess[];
  readonly #keys: Set<string>;
  readonly #synonyms = SYNONYMS.map((group) => group.map(keyOf));

  /** Each tier is words parted by spaces, the likeliest to be sought first. */
  constructor(tiers: readonly string[]) {
    const words = tiers.flatMap((tier, rank) =>
      tier.split(' ').map((word) => ({ word, doubt: rank * DOUBT_PER_TIER })),
    );
    this.#keys = new Set(words.map(({ word }) => keyOf(word)));
    const everyday = [...FILLERS, ...SYNONYMS.flat(), ...IRREGULAR.keys()];
    this.#words = [...words, ...everyday.map((word) => ({ word, doubt: DOUBT_PER_TIER }))];
  }

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  /** Whether the site has the word in this very form. */
  spells(word: string): boolean {
    return this.#words.some((known) => known.word === word);
  }

  synonyms(key: string): string[] {
    const all = this.#synonyms.filter((group) => group.includes(key)).flat();
    return [...new Set(all)].filter((other) => other !== key && this.has(other));
  }

  /** The words that begin so, the likeliest first. */
  completions(start: string): Guess[] {
    return this.#words
      .filter(({ word }) => word.startsWith(start) && !FILLERS.has(word))
      .map(({ word, doubt }) => ({ word, doubt: doubt + (word.length - start.length) / 100 }))
      .sort((a, b) => a.doubt - b.doubt);
  }

  /** The words that this may be a misspelling of, the likeliest first. */
  corrections(typed: string): Guess[] {
    const allowed = slipsAllowed(typed);
    const letters = new Set(typed);
    const strangers = (word: string) => [...word].filter((letter) => !letters.has(letter)).length;
    return this.#words
      .filter(({ word }) => Math.abs(word.length - typed.length) <= allowed + 1 && strangers(word) <= allowed + 1)
      .flatMap(({ word, doubt }) => {
        const heard = byEar(word);
        const distance = Math.min(slips(typed, word), heard === word ? Infinity : slips(byEar(typed), heard) + BY_EAR);
        // Any English word is near some word of the text. Only a name is worth a long reach.
        return distance <= (doubt === 0 ? allowed : Math.min(allowed - doubt / 2, FURTHEST_FROM_TEXT))
          ? [{ word, doubt: doubt + distance }]
          : [];
      })
      .sort((a, b) => a.doubt - b.doubt);
  }
}
