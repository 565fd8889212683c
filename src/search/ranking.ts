import type { ListedPage, PageKind } from './catalogue';
import type { Term } from './query';
import { isVague, keyOf } from './words';

/** Pagefind's score for one key, by the id of each page that has it. */
export type Scores = ReadonlyMap<string, number>;

/** A term with its share of the query: the shares add up to 1. */
export interface WeighedTerm extends Term {
  share: number;
}

export const W = {
  vague: 0.35,
  name: 2.2,
  alias: 0.85,
  loose: 0.3,
  anyName: 0.6,
  system: 1.2,
  cover: 1,
  cutoff: 0.25,
  calculator: 0.85,
  systemPage: 0.75,
  other: 0.4,
};

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** BM25's weight for a word that so many of all the pages have, as Pagefind works it out. */
const rarity = (having: number, all: number) => Math.log(1 + (all - having + 0.5) / (having + 0.5));

/** How far the best of these keys is trusted to stand for the term. */
export const trustIn = ({ readings }: Term, keys: readonly string[]) =>
  Math.max(0, ...keys.map((key) => readings.get(key) ?? 0));

/** Orders pages by Pagefind's score for each word of a query, and by how well one of their names fits the whole of it. */
export class Ranking {
  readonly #pages: { page: ListedPage; names: string[][]; named: string[]; systemKey: string }[];
  readonly #nameWeights: Map<string, number>;

  constructor(pages: readonly ListedPage[]) {
    this.#pages = pages.map((page) => {
      const names = [...page.names, ...(page.terms ?? [])].map((name) => name.split(' '));
      return { page, names, named: [...new Set(names.flat())], systemKey: keyOf(page.system ?? '') };
    });
    const uses = Map.groupBy(
      this.#pages.flatMap(({ named }) => named),
      (key) => key,
    );
    this.#nameWeights = new Map(
      [...uses].map(([key, { length }]) => [key, rarity(length, pages.length) * (isVague(key) ? W.vague : 1)]),
    );
  }

  /** Rare words say most about what is sought. Words that the site lacks are left out. */
  weigh(terms: readonly Term[], scores: ReadonlyMap<string, Scores>): WeighedTerm[] {
    const weighed = terms.flatMap((term) => {
      const trust = Math.max(...term.readings.values());
      const keys = [...term.readings.keys()].filter((key) => term.readings.get(key) === trust);
      if (keys.length === 0) return [];
      const having = new Set(keys.flatMap((key) => [...(scores.get(key)?.keys() ?? [])])).size;
      // Even the commonest word of the site tells a page that has it in a name from one that does not.
      const weight = (0.5 + rarity(having, this.#pages.length)) * (isVague(keyOf(term.word)) ? W.vague : 1);
      return [{ ...term, share: weight }];
    });
    const total = sum(weighed.map(({ share }) => share));
    return weighed.map((term) => ({ ...term, share: term.share / total }));
  }

  /** From 0 to 1: how much of the query is in the name, lowered by how much of the name is not in the query. */
  #fit(terms: readonly WeighedTerm[], name: readonly string[]): number {
    const asked = sum(terms.map((term) => term.share * trustIn(term, name)));
    if (asked === 0) return 0;
    const weightOf = (key: string) => this.#nameWeights.get(key) ?? 0;
    const met = sum(name.map((key) => weightOf(key) * Math.max(...terms.map((term) => trustIn(term, [key])))));
    return asked * (W.loose + ((1 - W.loose) * met) / sum(name.map(weightOf)));
  }

  /** The pages worth showing, best first. With `byName`, a word in a page's text alone is not enough. */
  rank(terms: readonly WeighedTerm[], scores: ReadonlyMap<string, Scores>, byName: boolean): ListedPage[] {
    const KINDS: Record<PageKind, number> = { rule: 1, calculator: W.calculator, system: W.systemPage, other: W.other };
    const ranked = this.#pages.flatMap(({ page, names, named, systemKey }) => {
      const strength = (key: string) => {
        const found = scores.get(key);
        const score = found?.get(page.id);
        return found && score ? score / rarity(found.size, this.#pages.length) : 0;
      };
      const matches = terms.map((term) => {
        const held = [...term.readings.keys()].filter(strength);
        const inText = Math.max(0, ...held.map((key) => trustIn(term, [key]) * strength(key)));
        const inSystem = trustIn(term, [systemKey]);
        return {
          covered: term.share * trustIn(term, held),
          score: term.share * Math.max(inText + W.anyName * trustIn(term, named), W.system * inSystem),
        };
      });
      const covered = sum(matches.map(({ covered }) => covered));
      if (covered === 0) return [];
      const fit = Math.max(...names.map((name, index) => this.#fit(terms, name) * (index === 0 ? 1 : W.alias)));
      if (byName && fit < 0.3) return [];
      const score = (sum(matches.map(({ score }) => score)) + W.name * fit) * covered ** W.cover * KINDS[page.kind];
      return [{ page, score, whole: covered > 0.89 }];
    });
    ranked.sort((a, b) => b.score - a.score);
    const least = (ranked[0]?.score ?? 0) * W.cutoff;
    return ranked.filter(({ score, whole }) => whole || score >= least).map(({ page }) => page);
  }
}
