import type { Catalogue, ListedPage } from './catalogue';
import type { Term } from './query';
import { isVague, keyOf } from './words';

/** Pagefind's score for one key, by the id of each page that has it. */
export type Scores = ReadonlyMap<string, number>;

export interface WeighedTerm extends Term {
  /** Of the query: the shares add up to 1. */
  share: number;
  /** Those that the word names: "runequest" names two, and most words none. */
  systems: string[];
}

/** What a name that is the whole query adds, where one mention in the text adds about 0.7. */
const FITTING_NAME = 2.4;
/** What a score is multiplied by when the page is no rule, and when the query names another system. */
const NOT_A_RULE = 0.8;
const OTHER_SYSTEM = 0.5;
/** What the text of a page such as the glossary counts for, as it has nearly every word. */
const REFERENCE_TEXT = 0.3;
/** A table row's name, against the page's own. */
const ROW = 0.6;
/** Against any other word. */
const VAGUE = 0.45;
/** Added to every word's rarity: even the commonest word tells a page that is named by it from one that is not. */
const BASE_WEIGHT = 2;
/** A score falls with the share of the query that the page lacks, by this power. */
const COVERAGE = 0.7;
/** A page with only part of the query is dropped below this share of the best score. */
const CUTOFF = 0.25;
/** What a page needs when half the query is strange, and when all of it is guessed. */
const DOUBTFUL = { fit: 0.25, covered: 0.6 };
/** A match this good is the whole query, allowing for a corrected word. */
const WHOLE = 0.82;

interface NamedPage {
  page: ListedPage;
  /** The title first. */
  names: string[][];
  rows: string[][];
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const split = (names: readonly string[] = []) => names.map((name) => name.split(' '));

/** BM25's weight for a word that so many of all the pages have, as Pagefind works it out. */
const rarity = (having: number, all: number) => Math.log(1 + (all - having + 0.5) / (having + 0.5));

/** How far the best of these keys is trusted to stand for the term. */
export const trustIn = ({ readings }: Term, keys: readonly string[]) =>
  keys.reduce((best, key) => Math.max(best, readings.get(key) ?? 0), 0);

/** A system's name is true of all its pages, whether or not they say it. */
export const namesSystemOf = (term: WeighedTerm, { system = '' }: Pick<ListedPage, 'system'>) =>
  term.systems.includes(system);

/** In "runequest taboos" the subject is the taboos. Only a query with no subject asks for the system itself. */
const hasSubject = (terms: readonly WeighedTerm[]) => terms.some(({ systems }) => systems.length === 0);

/** "Summoning" alone is the system, though in a longer query it is as often a plain verb. */
const isSystemAskedFor = (terms: readonly WeighedTerm[], page: ListedPage) =>
  page.kind === 'system' && terms.every((term) => term.word === page.system || namesSystemOf(term, page));

/** Orders pages by Pagefind's score for each word of a query, and by how well one of their names fits the whole of it. */
export class Ranking {
  readonly #pages: NamedPage[];
  readonly #scopes: Catalogue['scopes'];
  /** How many pages have each key in a name. */
  readonly #uses = new Map<string, number>();

  constructor({ pages, scopes }: Catalogue) {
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

  /** Rare words say most about what is sought. Words that the site lacks are left out. */
  weigh(terms: readonly Term[], scores: ReadonlyMap<string, Scores>): WeighedTerm[] {
    const weighed = terms.flatMap((term) => {
      const trust = Math.max(...term.readings.values());
      const keys = [...term.readings.keys()].filter((key) => term.readings.get(key) === trust);
      if (keys.length === 0) return [];
      const having = new Set(keys.flatMap((key) => [...(scores.get(key)?.keys() ?? [])])).size;
      const weight = (BASE_WEIGHT + rarity(having, this.#pages.length)) * (isVague(keyOf(term.word)) ? VAGUE : 1);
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
    if (!terms.some((term) => trustIn(term, name))) return 0;
    const isScoped = hasSubject(terms);
    if (isScoped && !terms.some((term) => term.systems.length === 0 && trustIn(term, name))) return 0;
    const asked = sum(
      terms.map((term) => term.share * (isScoped && namesSystemOf(term, page) ? 1 : trustIn(term, name))),
    );
    const weightOf = (key: string) => rarity(this.#uses.get(key) ?? 1, this.#pages.length) * (isVague(key) ? VAGUE : 1);
    const met = sum(name.map((key) => weightOf(key) * Math.max(...terms.map((term) => trustIn(term, [key])))));
    return (asked * met) / sum(name.map(weightOf));
  }

  /** How well a page answers, and the share of the query that it has at all. */
  #judge({ page, names, rows }: NamedPage, terms: readonly WeighedTerm[], scores: ReadonlyMap<string, Scores>) {
    // Pagefind's score holds the key's rarity. That is taken out, or a rare synonym would outweigh the word typed.
    const strength = (key: string) => {
      const found = scores.get(key);
      const score = found?.get(page.id);
      return found && score ? score / rarity(found.size, this.#pages.length) : 0;
    };
    // A word in the title, or in many of a page's names, is what the page is about.
    const evidence = (key: string) =>
      strength(key) * (page.kind === 'other' ? REFERENCE_TEXT : 1) +
      Math.log1p(names.filter((name) => name.includes(key)).length) +
      Number(names[0]?.includes(key));
    let covered = 0;
    let byWords = 0;
    for (const term of terms) {
      const held = [...term.readings.keys()].filter(strength);
      const isScope = namesSystemOf(term, page);
      covered += term.share * (isScope ? 1 : trustIn(term, held));
      if (held.length === 0 || (isScope && hasSubject(terms) && page.kind === 'system')) continue;
      byWords += term.share * Math.max(...held.map((key) => trustIn(term, [key]) * evidence(key)));
    }
    if (byWords === 0) return [];

    const bestFit = (some: readonly string[][]) => Math.max(0, ...some.map((name) => this.#fit(terms, name, page)));
    const fit = Math.max(bestFit(names), ROW * bestFit(rows));
    const isElsewhere = terms.some((term) => term.systems.length > 0 && !namesSystemOf(term, page));
    const isCalled = page.kind === 'other' && fit >= WHOLE;
    const standing = (page.kind === 'rule' || isCalled ? 1 : NOT_A_RULE) * (isElsewhere ? OTHER_SYSTEM : 1);
    const score = (byWords + FITTING_NAME * fit) * covered ** COVERAGE * standing;
    return [{ page, covered, fit, score, leads: isSystemAskedFor(terms, page) }];
  }

  /** The pages worth showing, best first. */
  rank(terms: readonly Term[], scores: ReadonlyMap<string, Scores>): ListedPage[] {
    const strange = terms.filter(({ readings }) => readings.size === 0).length;
    const sure = terms.filter(
      ({ word, readings, guessed }) => readings.size > 0 && !guessed && !isVague(keyOf(word)),
    ).length;
    // Among words that the site lacks, a near miss is chance, and so is a passing mention.
    if (strange > 0 && sure === 0 && terms.length <= 2 * strange) return [];
    const leastFit = strange > 0 && strange >= sure ? DOUBTFUL.fit : 0;
    const leastCovered = sure === 0 && terms.some(({ guessed }) => guessed) ? DOUBTFUL.covered : 0;

    const weighed = this.weigh(terms, scores);
    const ranked = this.#pages
      .flatMap((page) => this.#judge(page, weighed, scores))
      .filter(({ fit, covered }) => fit >= leastFit && covered >= leastCovered)
      .sort((a, b) => Number(b.leads) - Number(a.leads) || b.score - a.score);
    const least = (ranked[0]?.score ?? 0) * CUTOFF;
    // The glossary and the list of rulings have nearly every word, so that alone does not keep them.
    return ranked
      .filter(({ page, score, covered }) => score >= least || (covered >= WHOLE && page.kind !== 'other'))
      .map(({ page }) => page);
  }
}
