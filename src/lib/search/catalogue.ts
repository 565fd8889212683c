/** The format of the search index, which the build writes and the browser reads. A key is a stemmed word. */

import type { LabelledFact } from '../text/facts';

export type PageKind = 'rule' | 'calculator' | 'system' | 'other';

export interface ListedPage {
  /** Pagefind's id for the page, which also names its details file. */
  id: string;
  kind: PageKind;
  system?: string;
  /** Its title and then each alias, each as space-separated keys. */
  names: string[];
  /** The keys of each spelling of the glossary terms that it defines. */
  terms?: string[];
  /** The keys of the names of its table rows, such as "Wraith". */
  rows?: string[];
}

export interface SearchCatalogue {
  /** A hash of the index, used to detect cached files from another build. */
  version: string;
  /** Names by id, in the site's order. */
  systems: Record<string, string>;
  /** By a system's id, the words that name it, its game or its author. */
  scopes: Record<string, readonly string[]>;
  pages: ListedPage[];
  /** The site's words as three space-separated lists: words in page names, other common words, and rare words. */
  vocabulary: string[];
}

/** An everyday word or phrase, then the keys that it may mean. */
export type ThesaurusEntry = [words: string, ...meanings: string[]];

/** The part of the index for one initial letter. */
export interface ScoreList {
  /** The version of the catalogue that the page indexes in `keys` refer to. */
  version: string;
  /** Each key with Pagefind's score for the pages that contain it, by the page's index in the catalogue. */
  keys: [key: string, byPlace: Record<number, number>][];
  thesaurus: ThesaurusEntry[];
}

/** One key's scores, by the id of each page that has it. */
export function scoresOf(key: string, { keys }: ScoreList, { pages }: SearchCatalogue): Map<string, number> {
  const byPlace = keys.find(([listed]) => listed === key)?.[1] ?? {};
  return new Map(pages.flatMap(({ id }, place) => (byPlace[place] ? [[id, byPlace[place]]] : [])));
}

export const detailsFile = (id: string) => `pages/${id}.json`;

/**
 * `ruled` is set if part of the passage rests on a ruling. A sentence has its section's anchor, which is empty before
 * the first heading. A row's `note` is what a flipped ruling says about its whole table.
 */
export type Passage =
  | { kind: 'row'; anchor: string; columns: string[]; cells: string[]; ruled?: true; note?: string }
  | { kind: 'ruling'; anchor: string; title: string; text: string }
  | { kind: 'sentence'; anchor: string; text: string; ruled?: true };

export interface Definition {
  id: string;
  term: string;
  standsFor?: string;
  also: string[];
  definition: string;
}

/** How a page reads at a table that has saved the switch `by` as `value`. */
export interface Flip {
  by: string;
  value: string;
  summary?: string;
  /** The indexes of the passages that no longer hold. */
  removed: number[];
  added: Passage[];
}

/** What a result displays. It is fetched only for the results that are shown. */
export interface PageDetails {
  address: string;
  title: string;
  summary: string;
  facts?: LabelledFact[];
  passages: Passage[];
  flips?: Flip[];
  definitions: Definition[];
}

/** Metadata of a page that is not in its HTML. */
export interface PageFacts {
  kind: PageKind;
  system?: string;
  aliases: readonly string[];
  definitions?: Definition[];
  facts?: LabelledFact[];
  /** The switches that change its text. */
  switches?: Pick<Flip, 'by' | 'value' | 'summary'>[];
}

export interface SiteFacts {
  systems: SearchCatalogue['systems'];
  scopes: SearchCatalogue['scopes'];
  /** By address. */
  pages: Record<string, PageFacts>;
}

export const spellingsOf = ({ term, standsFor, also }: Definition) => [
  term,
  ...(standsFor ? [standsFor] : []),
  ...also,
];

/** Returns a row's first cell that contains a word, skipping rolls and levels. Other passages give "". */
export const rowName = (passage: Passage) =>
  (passage.kind === 'row' && passage.cells.find((cell) => /\p{L}{2}/u.test(cell))) || '';

export function textOf(passage: Passage): string {
  if (passage.kind === 'row') return passage.cells.join(' · ');
  return passage.kind === 'ruling' ? `${passage.title} ${passage.text}` : passage.text;
}
