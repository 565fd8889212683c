import type { ThesaurusEntry } from './catalogue';
import { keyOf } from './words';

/** Everyday words and phrases, with the site's keys that they may mean. */
export class Thesaurus {
  readonly #entries: { keys: string[]; meanings: string[] }[];
  /** The entries that are single words. */
  readonly words: string[];

  constructor(entries: readonly ThesaurusEntry[]) {
    this.#entries = entries.map(([words, ...meanings]) => ({ keys: words.split(' ').map(keyOf), meanings }));
    this.words = entries.map(([words]) => words).filter((words) => !words.includes(' '));
  }

  /** Returns the keys that this word or phrase may mean. Any inflection of its words matches. */
  meanings(...words: string[]): string[] {
    return this.#entries
      .filter(({ keys }) => keys.length === words.length && words.every((word, place) => keyOf(word) === keys[place]))
      .flatMap(({ meanings }) => meanings);
  }
}
