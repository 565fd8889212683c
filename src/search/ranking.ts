import type { ListedPage } from './catalogue';
import type { Term } from './query';
import { isVague, keyOf } from './words';

/** Pagefind's score for one key, by the id of each page that has it. */
export type Scores = ReadonlyMap<string, number>;

/** A term with its share of the query: the shares add up to 1. */
export interface WeighedTerm extends Term {
  share: number;
}

/** What each kind of evidence adds, where one mention in the text adds about 0.7. */
const WORTH = { wordInAName: 0.9, wordIsItsSystem: 1.2, fittingName: 2.4 };
/** What a score is multiplied by. A page that is asked for by its title is `called`, whatever its kind. */
const STANDING = { called: 1.2, rule: 1, calculator: 0.85, system: 0.75, other: 0.4 };
const IN_NAMED_SYSTEM = 1.2;
/** Against a title. */
const ALIAS = 0.9;
const ROW = 0.7;
/** Against any other word. */
const VAGUE = 0.35;
/** Added to every word's rarity: even the commonest word tells a page that is named by it from one that is not. */
const BASE_WEIGHT = 1;
/** What is left of a name's fit when the rest of the name was not asked for. */
const LOOSE_FIT = 0.3;
/** A name's fit falls with the share of the query that it lacks, by this power. */
const PART_FIT = 1.5;
/** A score falls with the share of the query that the page lacks, by this power. */
const COVERAGE = { usual: 0.7, ofSubject: 0.15 };
/** A page with only part of the query is dropped below this share of the best score. */
const CUTOFF = 0.3;
/** What a page needs when half the query is strange, and when all of it is guessed. */
const DOUBTFUL = { fit: 0.25, covered: 0.6 };
/** A match this good is the whole query, allowing for a corrected word. */
const WHOLE = 0.82;

interface NamedPage {
  page: ListedPage;
  names: string[][];
  rows: string[][];
  /** Every key of its names. */
  named: string[];
  systemKey: string;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** BM25's weight for a word that so many of all the pages have, as Pagefind works it out. */
const rarity = (having: number, all: number) => Math.log(1 + (all - having + 0.5) / (having + 0.5));

/** How far the best of these keys is trusted to stand for the term. */
export const trustIn = ({ readings }: Term, keys: readonly string[]) =>
  Math.max(0, ...keys.map((key) => readings.get(key) ?? 0));

/** Orders pages by Pagefind's score for each word of a query, and by how well one of their names fits the whole of it. */
export class Ranking {
  readonly #pages: NamedPage[];
  readonly #nameWeights: Map<string, number>;

  constructor(pages: readonly ListedPage[]) {
    this.#pages = pages.map((page) => {
      const names = [...page.names, ...(page.terms ?? [])].map((name) => name.split(' '));
      const rows = (page.rows ?? []).map((name) => name.split(' '));
      return { page, names, rows, named: [...new Set(names.flat())], systemKey: keyOf(page.system ?? '') };
    });
    const uses = Map.groupBy(
      this.#pages.flatMap(({ named }) => named),
      (key) => key,
    );
    this.#nameWeights = new Map(
      [...uses].map(([key, { length }]) => [key, rarity(length, pages.length) * (isVague(key) ? VAGUE : 1)]),
    );
  }

  /** Rare words say most about what is sought. Words that the site lacks are left out. */
  weigh(terms: readonly Term[], scores: ReadonlyMap<string, Scores>): WeighedTerm[] {
    const weighed = terms.flatMap((term) => {
      const trust = Math.max(...term.readings.values());
      const keys = [...term.readings.keys()].filter((key) => term.readings.get(key) === trust);
      if (keys.length === 0) return [];
      const having = new Set(keys.flatMap((key) => [...(scores.get(key)?.keys() ?? [])])).size;
      const weight = (BASE_WEIGHT + rarity(having, this.#pages.length)) * (isVague(keyOf(term.word)) ? VAGUE : 1);
      return [{ ...term, share: weight }];
    });
    const total = sum(weighed.map(({ share }) => share));
    return weighed.map((term) => ({ ...term, share: term.share / total }));
  }

  /** From 0 to 1: how much of the query is in the name, lowered by how much of the name is not in the query. */
  #fit(terms: readonly WeighedTerm[], name: readonly string[]): number {
    const asked = sum(terms.map((term) => term.share * trustIn(term, name)));
    if (asked === 0) return 0;
    const weightOf = (key: string) => this.#nameWeights.get(key) ?? rarity(1, this.#pages.length);
    const met = sum(name.map((key) => weightOf(key) * Math.max(...terms.map((term) => trustIn(term, [key])))));
    return asked ** PART_FIT * (LOOSE_FIT + ((1 - LOOSE_FIT) * met) / sum(name.map(weightOf)));
  }

  /** How well a page answers, and the share of the query that it has at all. */
  #judge(
    { page, names, rows, named, systemKey }: NamedPage,
    terms: readonly WeighedTerm[],
    scores: ReadonlyMap<string, Scores>,
  ) {
    // Pagefind's score holds the key's rarity. That is taken out, or a rare synonym would outweigh the word typed.
    const strength = (key: string) => {
      const found = scores.get(key);
      const score = found?.get(page.id);
      return found && score ? score / rarity(found.size, this.#pages.length) : 0;
    };
    let covered = 0;
    let byWords = 0;
    for (const term of terms) {
      const held = [...term.readings.keys()].filter(strength);
      const inText = Math.max(0, ...held.map((key) => trustIn(term, [key]) * strength(key)));
      covered += term.share * trustIn(term, held);
      byWords +=
        term.share *
        Math.max(inText + WORTH.wordInAName * trustIn(term, named), WORTH.wordIsItsSystem * trustIn(term, [systemKey]));
    }
    if (covered === 0) return [];

    const [titleFit = 0, ...aliasFits] = names.map((name) => this.#fit(terms, name));
    const aliasFit = Math.max(0, ...aliasFits);
    const fit = Math.max(titleFit, ALIAS * aliasFit, ...rows.map((name) => ROW * this.#fit(terms, name)));
    const isCalled =
      page.kind === 'calculator'
        ? terms.some((term) => trustIn(term, [keyOf('calculator')]) > 0)
        : titleFit >= WHOLE || (page.kind === 'other' && aliasFit >= WHOLE);
    const standing = isCalled ? STANDING.called : STANDING[page.kind];
    // "Druid" names a system, where "summoning" and "binding" are as often plain verbs.
    const isSystemNamed = systemKey === page.system && terms.some((term) => trustIn(term, [systemKey]) >= WHOLE);
    // In "fetch duration" the title is the subject, and the page may put the rest in other words.
    const isSubject = names[0]?.every((key) => terms.some((term) => trustIn(term, [key]) >= WHOLE));
    const coverage = covered ** (isSubject ? COVERAGE.ofSubject : COVERAGE.usual);
    const score = (byWords + WORTH.fittingName * fit) * coverage * standing * (isSystemNamed ? IN_NAMED_SYSTEM : 1);
    return [{ page, covered, fit, score }];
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
      .sort((a, b) => b.score - a.score);
    const least = (ranked[0]?.score ?? 0) * CUTOFF;
    // The glossary and the list of rulings have nearly every word, so that alone does not keep them.
    return ranked
      .filter(({ page, score, covered }) => score >= least || (covered >= WHOLE && page.kind !== 'other'))
      .map(({ page }) => page);
  }
}
