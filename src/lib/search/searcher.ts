import type { DiceSum } from '../dice/sum';
import {
  type SearchCatalogue,
  type Definition,
  type ListedPage,
  type PageDetails,
  type Passage,
  spellingsOf,
  type ThesaurusEntry,
} from './catalogue';
import { bestPassage } from './passages';
import { readQuery, type QueryTerm } from './query';
import { Ranking, type Scores } from './ranking';
import { Thesaurus } from './thesaurus';
import { Vocabulary } from './vocabulary';
import { isVague, keyOf, keysOf, wordsOf } from './words';
import { underRulings } from './flips';

/** Where the index is read from. */
export interface Index {
  catalogue: SearchCatalogue;
  scores(key: string): Promise<Scores>;
  /** The entries whose first key starts with this letter. */
  thesaurus(letter: string): Promise<ThesaurusEntry[]>;
  details(id: string): Promise<PageDetails>;
}

export interface SearchRequest {
  text: string;
  /** The only system to show. Empty for all. */
  system: string;
  /** How many results to show. */
  count: number;
  /** Words of the query that name one of the table's cards, and must not be corrected. */
  names?: readonly string[];
  /** The table's rulings. */
  switches?: Partial<Record<string, string>>;
}

export interface Hit
  extends Pick<ListedPage, 'kind' | 'system'>, Pick<PageDetails, 'address' | 'title' | 'summary' | 'facts'> {
  passage?: Passage;
  /** Its summary or passage follows a ruling that the table has flipped. */
  isFlipped: boolean;
}

export interface SearchResults {
  question: SearchRequest;
  hits: Hit[];
  /** The number of results in the chosen system, including those not shown. */
  total: number;
  /** Each system, and whether it has any result. */
  systems: { id: string; name: string; found: boolean }[];
  definitions: (Definition & { system?: string })[];
  /** The keys to highlight. */
  keys: Set<string>;
  correction?: string;
  /** The query's words that match nothing on the site. */
  ignored: string[];
  dice?: DiceSum;
}

/** Whether the query is just this glossary term, ignoring words such as "mean" and the system's name. */
function asksFor(terms: readonly QueryTerm[], name: readonly string[], system = ''): boolean {
  const meant = terms.map(({ word }) => keyOf(word));
  const ignorable = keysOf(`stand define definition ${system}`);
  const isIgnorable = (key: string) => (isVague(key) && !/\d/.test(key)) || ignorable.includes(key);
  return (
    name.length > 0 &&
    name.every((key) => meant.includes(key)) &&
    meant.every((key) => name.includes(key) || isIgnorable(key))
  );
}

/** Returns a search function for one index. */
export function searcher(index: Index): (question: SearchRequest) => Promise<SearchResults> {
  const { systems } = index.catalogue;
  const vocabulary = new Vocabulary(index.catalogue.vocabulary);
  let ranking: Ranking | undefined;

  async function define(terms: readonly QueryTerm[], { id, system, terms: names = [] }: ListedPage) {
    if (!names.some((name) => asksFor(terms, name.split(' '), system))) return [];
    return (await index.details(id)).definitions
      .filter((definition) => spellingsOf(definition).some((name) => asksFor(terms, keysOf(name), system)))
      .map((definition) => ({ ...definition, system }));
  }

  return async (asked) => {
    // A pasted link may have the system in capitals or followed by a bracket. An unknown system means no filter.
    const question = { ...asked, system: wordsOf(asked.system).find((word) => Object.hasOwn(systems, word)) ?? '' };
    const letters = new Set(keysOf(question.text).map((key) => key.charAt(0)));
    const entries = Promise.all([...letters].map((letter) => index.thesaurus(letter)));
    // Built here so that the work overlaps the fetch of the thesaurus files.
    ranking ??= new Ranking(index.catalogue);
    const { terms, correction, dice } = readQuery(
      question.text,
      vocabulary,
      new Thesaurus((await entries).flat()),
      question.names,
    );
    const keys = new Set(terms.flatMap(({ readings }) => [...readings.keys()]));
    const scores = new Map(await Promise.all([...keys].map(async (key) => [key, await index.scores(key)] as const)));
    const weighed = ranking.weigh(terms, scores);

    const ignored = terms.filter(({ readings }) => readings.size === 0).map(({ word }) => word);
    const ranked = ranking.rank(terms, scores);

    const [best] = ranked;

    const isChosen = ({ system }: ListedPage) => !question.system || system === question.system;
    const chosen = ranked.filter(isChosen);
    const [hits, definitions] = await Promise.all([
      Promise.all(
        chosen.slice(0, question.count).map(async ({ id, kind, system }): Promise<Hit> => {
          const details = underRulings(await index.details(id), question.switches);
          const { address, title, summary, facts } = details;
          const passage = bestPassage(details, { system }, weighed);
          return { kind, system, address, title, summary, facts, passage, isFlipped: details.isOwn(passage) };
        }),
      ),
      Promise.all(chosen.map((page) => define(terms, page))),
    ]);
    return {
      question,
      hits,
      total: chosen.length,
      systems: Object.entries(systems).map(([id, name]) => ({
        id,
        name,
        found: ranked.some(({ system }) => system === id),
      })),
      definitions: definitions.flat(),
      keys: new Set([...keys].filter((key) => !isVague(key) || terms.length === 1)),
      correction: best && correction((key) => scores.get(key)?.has(best.id) ?? false),
      ignored,
      dice,
    };
  };
}
