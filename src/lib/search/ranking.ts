import type { SearchCatalogue, ListedPage } from './catalogue';
import type { QueryTerm } from './query';
import { isVague, keyOf } from './words';

/** Pagefind's score for one key, by the id of each page that has it. */
export type Scores = ReadonlyMap<string, number>;

export interface WeighedTerm extends QueryTerm {
  /** The term's weight in the query. The shares add up to 1. */
  share: number;
  /** The systems that the word names. "runequest" names two, and most words name none. */
  systems: string[];
}

/** Added when a page's name matches the whole query. One mention in the text adds about 0.7. */
const NAME_MATCH_BONUS = 2.4;
/** Score multipliers for a page that is not a rule, and for a query that names another system. */
const NOT_A_RULE = 0.8;
const OTHER_SYSTEM = 0.5;
/** The text of pages such as the glossary counts for less, because it contains nearly every word. */
const REFERENCE_TEXT_WEIGHT = 0.3;
/** The weight of a table row's name, relative to the page's own names. */
const ROW_NAME_WEIGHT = 0.6;
const VAGUE_WORD_WEIGHT = 0.45;
/** Added to every word's rarity, so that even the commonest word favours the pages named after it. */
const BASE_WEIGHT = 2;
/** A score is multiplied by the share of the query that the page contains, raised to this power. */
const COVERAGE_EXPONENT = 0.7;
/** A page with only part of the query is dropped below this share of the best score. */
const CUTOFF = 0.25;
/** The minimum name fit when half the query is unknown words, and the minimum coverage when it is all guesses. */
const UNCERTAIN_MINIMUM = { fit: 0.25, covered: 0.6 };
/** A match at least this good counts as the whole query. It allows for a corrected word. */
const FULL_MATCH = 0.82;

interface NamedPage {
  page: ListedPage;
  /** The title first. */
  names: string[][];
  rows: string[][];
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const split = (names: readonly string[] = []) => names.map((name) => name.split(' '));

/** The inverse document frequency of BM25, as Pagefind calculates it. */
const rarity = (pagesWithKey: number, all: number) => Math.log(1 + (all - pagesWithKey + 0.5) / (pagesWithKey + 0.5));

/** Returns the term's highest confidence in any of these keys, or 0 if it matches none. */
export const confidenceIn = ({ readings }: QueryTerm, keys: readonly string[]) =>
  keys.reduce((best, key) => Math.max(best, readings.get(key) ?? 0), 0);

/** A system's name matches all of its pages, whether or not they contain it. */
export const namesSystemOf = (term: WeighedTerm, { system = '' }: Pick<ListedPage, 'system'>) =>
  term.systems.includes(system);

/** True if some term is not a system's name, such as "taboos" in "runequest taboos". */
const hasSubject = (terms: readonly WeighedTerm[]) => terms.some(({ systems }) => systems.length === 0);

/** "Summoning" alone means the system, although in a longer query it is often just a verb. */
const isSystemAskedFor = (terms: readonly WeighedTerm[], page: ListedPage) =>
  page.kind === 'system' && terms.every((term) => term.word === page.system || namesSystemOf(term, page));

/** Ranks pages by Pagefind's score for each word, and by how well one of their names matches the whole query. */
export class Ranking {
  readonly #pages: NamedPage[];
  readonly #scopes: SearchCatalogue['scopes'];
  /** How many pages have each key in a name. */
  readonly #uses = new Map<string, number>();

  constructor({ pages, scopes }: SearchCatalogue) {
    this.#scopes = scopes;
    this.#pages = pages.map((page) => ({
      page,
      names: [...split(page.names), ...split(page.terms)],
      rows: split(page.rows),
    }));
    for (const key of this.#pages.flatMap(({ names }) => [...new Set(names.flat())])) {
      this.#uses.set(key, (this.#uses.get(key) ?? 0) + 1);
    }
  }

  /** Weights the terms, giving rare words more. Terms that match no word of the site are left out. */
  weigh(terms: readonly QueryTerm[], scores: ReadonlyMap<string, Scores>): WeighedTerm[] {
    const weighed = terms.flatMap((term) => {
      const trust = Math.max(...term.readings.values());
      const keys = [...term.readings.keys()].filter((key) => term.readings.get(key) === trust);
      if (keys.length === 0) return [];
      const pagesWithKey = new Set(keys.flatMap((key) => [...(scores.get(key)?.keys() ?? [])])).size;
      // A number such as 14 is usually the player's own, and is rare only because few examples happen to use it.
      const isWeak = isVague(keyOf(term.word)) || /^\d\d$/.test(keyOf(term.word));
      const weight = (BASE_WEIGHT + rarity(pagesWithKey, this.#pages.length)) * (isWeak ? VAGUE_WORD_WEIGHT : 1);
      const systems = Object.entries(this.#scopes).flatMap(([system, words]) =>
        words.some((word) => keys.includes(keyOf(word))) ? system : [],
      );
      return [{ ...term, share: weight, systems }];
    });
    const total = sum(weighed.map(({ share }) => share));
    return weighed.map((term) => ({ ...term, share: term.share / total }));
  }

  /** From 0 to 1: how much of the query is in the name, times how much of the name is in the query. */
  #fit(terms: readonly WeighedTerm[], name: readonly string[], page: ListedPage): number {
    if (!terms.some((term) => confidenceIn(term, name))) return 0;
    const isScoped = hasSubject(terms);
    if (isScoped && !terms.some((term) => term.systems.length === 0 && confidenceIn(term, name))) return 0;
    const asked = sum(
      terms.map((term) => term.share * (isScoped && namesSystemOf(term, page) ? 1 : confidenceIn(term, name))),
    );
    const weightOf = (key: string) =>
      rarity(this.#uses.get(key) ?? 1, this.#pages.length) * (isVague(key) ? VAGUE_WORD_WEIGHT : 1);
    const matched = sum(name.map((key) => weightOf(key) * Math.max(...terms.map((term) => confidenceIn(term, [key])))));
    return (asked * matched) / sum(name.map(weightOf));
  }

  /** Scores a page and measures how much of the query it contains. Returns an empty array if nothing matches. */
  #score({ page, names, rows }: NamedPage, terms: readonly WeighedTerm[], scores: ReadonlyMap<string, Scores>) {
    // Pagefind's score includes the key's rarity. Divide it out, or a rare synonym would outweigh the typed word.
    const strength = (key: string) => {
      const found = scores.get(key);
      const score = found?.get(page.id);
      return found && score ? score / rarity(found.size, this.#pages.length) : 0;
    };
    // A word in the title, or in many of a page's names, probably describes its subject.
    const evidence = (key: string) =>
      strength(key) * (page.kind === 'other' ? REFERENCE_TEXT_WEIGHT : 1) +
      Math.log1p(names.filter((name) => name.includes(key)).length) +
      Number(names[0]?.includes(key));
    let covered = 0;
    let byWords = 0;
    for (const term of terms) {
      const held = [...term.readings.keys()].filter(strength);
      const isScope = namesSystemOf(term, page);
      covered += term.share * (isScope ? 1 : confidenceIn(term, held));
      if (held.length === 0 || (isScope && hasSubject(terms) && page.kind === 'system')) continue;
      byWords += term.share * Math.max(...held.map((key) => confidenceIn(term, [key]) * evidence(key)));
    }
    if (byWords === 0) return [];

    const bestFit = (some: readonly string[][]) => Math.max(0, ...some.map((name) => this.#fit(terms, name, page)));
    const fit = Math.max(bestFit(names), ROW_NAME_WEIGHT * bestFit(rows));
    const namesOtherSystem = terms.some((term) => term.systems.length > 0 && !namesSystemOf(term, page));
    const isNamedByQuery = page.kind === 'other' && fit >= FULL_MATCH;
    const multiplier =
      (page.kind === 'rule' || isNamedByQuery ? 1 : NOT_A_RULE) * (namesOtherSystem ? OTHER_SYSTEM : 1);
    const score = (byWords + NAME_MATCH_BONUS * fit) * covered ** COVERAGE_EXPONENT * multiplier;
    return [{ page, covered, fit, score, first: isSystemAskedFor(terms, page) }];
  }

  /** The pages worth showing, best first. */
  rank(terms: readonly QueryTerm[], scores: ReadonlyMap<string, Scores>): ListedPage[] {
    const unknown = terms.filter(({ readings }) => readings.size === 0).length;
    const sure = terms.filter(
      ({ word, readings, guessed }) => readings.size > 0 && !guessed && !isVague(keyOf(word)),
    ).length;
    // If half the words are unknown and the rest are vague or guessed, any match would be accidental.
    if (unknown > 0 && sure === 0 && terms.length <= 2 * unknown) return [];
    const minFit = unknown > 0 && unknown >= sure ? UNCERTAIN_MINIMUM.fit : 0;
    const minCovered = sure === 0 && terms.some(({ guessed }) => guessed) ? UNCERTAIN_MINIMUM.covered : 0;

    const weighed = this.weigh(terms, scores);
    const ranked = this.#pages
      .flatMap((page) => this.#score(page, weighed, scores))
      .filter(({ fit, covered }) => fit >= minFit && covered >= minCovered)
      .sort((a, b) => Number(b.first) - Number(a.first) || b.score - a.score);
    const minScore = (ranked[0]?.score ?? 0) * CUTOFF;
    // The glossary and the rulings page contain nearly every word, so full coverage alone does not keep them.
    return ranked
      .filter(({ page, score, covered }) => score >= minScore || (covered >= FULL_MATCH && page.kind !== 'other'))
      .map(({ page }) => page);
  }
}
