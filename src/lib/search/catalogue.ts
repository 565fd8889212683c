/** The index, as the build writes it and the browser reads it. */

export type PageKind = 'rule' | 'calculator' | 'system' | 'other';

export interface ListedPage {
  /** Pagefind's id for it, which also names its file of details. */
  id: string;
  kind: PageKind;
  system?: string;
  /** The keys of its title, then of each alias, parted by spaces. */
  names: string[];
  /** The keys of each spelling of the glossary terms that it defines. */
  terms?: string[];
  /** The keys of what its tables list by name: "Wraith". */
  rows?: string[];
}

export interface Catalogue {
  /** Changes with the index, so that a cached index of another build is never read. */
  version: string;
  /** Names by id, in the site's order. */
  systems: Record<string, string>;
  /** By a system's id, the words that name it, its game or its author. */
  scopes: Record<string, readonly string[]>;
  pages: ListedPage[];
  /** Every word of the site, parted by spaces: those of names, then the other common ones, then the rare. */
  vocabulary: string[];
}

/** An everyday word or phrase, then the keys that it may mean. */
export type ThesaurusEntry = [words: string, ...meanings: string[]];

/** What the index holds under one letter. */
export interface ScoreList {
  /** That of the catalogue whose places these are. */
  version: string;
  /** Keys, each with Pagefind's score for the pages that have it, by their place in the catalogue. */
  keys: [key: string, byPlace: Record<number, number>][];
  thesaurus: ThesaurusEntry[];
}

/** One key's scores, by the id of each page that has it. */
export function scoresOf(key: string, { keys }: ScoreList, { pages }: Catalogue): Map<string, number> {
  const byPlace = keys.find(([listed]) => listed === key)?.[1] ?? {};
  return new Map(pages.flatMap(({ id }, place) => (byPlace[place] ? [[id, byPlace[place]]] : [])));
}

export const detailsFile = (id: string) => `pages/${id}.json`;

/**
 * `ruled` is set where some of it rests on a ruling. A sentence's anchor is that of its section, and is empty above
 * the first heading.
 */
export type Passage =
  | { kind: 'row'; anchor: string; columns: string[]; cells: string[]; ruled?: true }
  | { kind: 'ruling'; anchor: string; title: string; text: string }
  | { kind: 'sentence'; anchor: string; text: string; ruled?: true };

export interface Definition {
  id: string;
  term: string;
  standsFor?: string;
  also: string[];
  definition: string;
}

/** What a result shows. It is fetched only for the results in sight. */
export interface PageDetails {
  address: string;
  title: string;
  summary: string;
  passages: Passage[];
  definitions: Definition[];
}

/** What the content knows of a page that its HTML does not say. */
export interface PageFacts {
  kind: PageKind;
  system?: string;
  aliases: readonly string[];
  definitions?: Definition[];
}

export interface SiteFacts {
  systems: Catalogue['systems'];
  scopes: Catalogue['scopes'];
  /** By address. */
  pages: Record<string, PageFacts>;
}

export const spellingsOf = ({ term, standsFor, also }: Definition) => [
  term,
  ...(standsFor ? [standsFor] : []),
  ...also,
];

/** A row's first cell of words, past any roll or level. Other passages have no name. */
export const rowName = (passage: Passage) =>
  (passage.kind === 'row' && passage.cells.find((cell) => /\p{L}{2}/u.test(cell))) || '';

export function textOf(passage: Passage): string {
  if (passage.kind === 'row') return passage.cells.join(' · ');
  return passage.kind === 'ruling' ? `${passage.title} ${passage.text}` : passage.text;
}
