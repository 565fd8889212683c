import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { select } from 'hast-util-select';
import { MARK } from '../../content/ruled';
import {
  type SearchCatalogue,
  detailsFile,
  type PageDetails,
  type PageFacts,
  rowName,
  type ScoreList,
  type SiteFacts,
  spellingsOf,
} from '../../lib/search/catalogue';
import { scoresFile } from '../../lib/search/scores-file';
import { keysOf, indexedWords } from '../../lib/search/words';
import type { BuiltPage } from '../pages';
import { runPagefind } from './pagefind';
import { type PageText, readFlips, readPage } from './reading';
import { thesaurusFor } from './thesaurus';
import { factsLine } from '../../lib/text/facts';

const NOT_INDEXED = /^\/(search\/|404\.html|[^/]+\/book\/)$/;
/** A temporary file that pages/search/facts.json.ts writes, so that aliases need not be in any page's HTML. */
const FACTS_FILE = 'search/facts.json';
const WEIGHTS = { title: 3, aliases: 1, summary: 1.5, headings: 1.5, body: 0.5 };
const SHORT_NAME = /^[a-z]+( [a-z]+)?$/;
/** A word used at least this often is preferred to rarer ones when a query is completed or corrected. */
const MIN_COMMON_USES = 4;
/** The significant digits kept in a score. More would only make the files larger. */
const SCORE_DIGITS = 3;
const INITIALS = '0abcdefghijklmnopqrstuvwxyz';

export type SearchablePage = PageText & { address: string; changes?: ReturnType<typeof readFlips> };
type IndexedPage = SearchablePage & PageFacts;

export function searchable({ address, tree }: Pick<BuiltPage, 'address' | 'tree'>): SearchablePage[] {
  const isRedirect = select('meta[http-equiv=refresh]', tree);
  if (NOT_INDEXED.test(address) || isRedirect) return [];
  const text = readPage(tree);
  return [{ address, ...text, changes: readFlips(tree, text) }];
}

function entryOf(page: SearchablePage, facts: PageFacts = { kind: 'other', aliases: [] }): IndexedPage {
  // The slug is an alias too, because people remember URLs.
  const slug = page.address.split('/').at(-2) ?? '';
  return { ...page, ...facts, aliases: [...facts.aliases, slug] };
}

const termsOf = ({ definitions = [] }: IndexedPage) => definitions.flatMap(spellingsOf);
const namesOf = (entry: IndexedPage) => [entry.title, ...entry.aliases, ...termsOf(entry)].join(' · ');
const uniqueKeysOf = (names: readonly string[]) =>
  [...new Set(names.map((name) => keysOf(name).join(' ')))].filter(Boolean);

const fieldsOf = (entry: IndexedPage) => [
  { text: entry.title, weight: WEIGHTS.title },
  {
    text: [...new Set(indexedWords([...entry.aliases, ...termsOf(entry)].join(' · ')))].join(' '),
    weight: WEIGHTS.aliases,
  },
  { text: `${entry.summary} ${factsLine(entry.facts ?? [])}`.replaceAll(MARK, ''), weight: WEIGHTS.summary },
  { text: entry.headings, weight: WEIGHTS.headings },
  {
    text: `${entry.system ?? ''} ${entry.kind === 'calculator' ? entry.kind : ''} ${entry.body}`,
    weight: WEIGHTS.body,
  },
];

function vocabularyOf(entries: readonly IndexedPage[]): string[] {
  const named = new Set(entries.flatMap((entry) => indexedWords(namesOf(entry))));
  const words = entries.flatMap(fieldsOf).flatMap(({ text }) => indexedWords(text));
  const tiers: string[][] = [[], [], []];
  for (const [word, { length }] of Map.groupBy(words, (word) => word)) {
    tiers[named.has(word) ? 0 : length >= MIN_COMMON_USES ? 1 : 2]?.push(word);
  }
  return tiers.map((tier) => tier.sort().join(' '));
}

/** Writes the index of these pages into the built site: the catalogue, Pagefind's scores and each page's details. */
export async function writeSearchIndex(folder: string, pages: readonly SearchablePage[]): Promise<void> {
  const site = JSON.parse(await readFile(path.join(folder, FACTS_FILE), 'utf8')) as SiteFacts;
  await rm(path.join(folder, FACTS_FILE));
  const entries = pages.map((page) => entryOf(page, site.pages[page.address]));
  const { ids, scores } = await runPagefind(
    entries.map((entry) => ({ address: entry.address, fields: fieldsOf(entry) })),
  );

  const write = async (name: string, content: string) => {
    const file = path.join(folder, 'pagefind', name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  };

  const listed: SearchCatalogue['pages'] = [];
  for (const entry of entries) {
    const { address, title, summary, facts, passages, definitions = [], kind, system, aliases } = entry;
    const flips = entry.switches?.map((each) => ({ ...each, removed: [], added: [], ...entry.changes?.[each.by] }));
    const id = ids.get(address);
    if (!id) throw new Error(`${address}: the page has no text to index`);
    await write(
      detailsFile(id),
      JSON.stringify({
        address,
        title,
        summary,
        facts,
        passages,
        definitions,
        ...(flips?.[0] && { flips }),
      } satisfies PageDetails),
    );
    const terms = uniqueKeysOf(termsOf(entry));
    const names = uniqueKeysOf([kind === 'calculator' ? `${title} calculator` : title, ...aliases]);
    const rows = uniqueKeysOf(passages.map(rowName)).filter((name) => SHORT_NAME.test(name));
    listed.push({ id, kind, system, names, ...(terms.length > 0 && { terms }), ...(rows.length > 0 && { rows }) });
  }

  const pageIndexes = new Map(listed.map(({ id }, index) => [id, index]));
  const list: ScoreList['keys'] = [...scores].map(([key, byId]) => [
    key,
    Object.fromEntries([...byId].map(([id, score]) => [pageIndexes.get(id), Number(score.toPrecision(SCORE_DIGITS))])),
  ]);
  const everyday = thesaurusFor((key) => scores.has(key));
  const version = createHash('sha256')
    .update(JSON.stringify([[...pageIndexes], list, everyday]))
    .digest('hex')
    .slice(0, 8);
  // Every initial gets a file, even an empty one, because the browser requests it without knowing what it holds.
  for (const name of [...INITIALS].map(scoresFile)) {
    const keys = list.filter(([key]) => scoresFile(key) === name);
    const thesaurus = everyday.filter(([words]) => scoresFile(keysOf(words)[0] ?? '') === name);
    await write(name, JSON.stringify({ version, keys, thesaurus } satisfies ScoreList));
  }

  const catalogue: SearchCatalogue = {
    version,
    systems: site.systems,
    scopes: site.scopes,
    pages: listed,
    vocabulary: vocabularyOf(entries),
  };
  await write('catalogue.json', JSON.stringify(catalogue));
}
