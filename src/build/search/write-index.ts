import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { select } from 'hast-util-select';
import {
  type Catalogue,
  type PageDetails,
  type PageFacts,
  rowName,
  type SiteFacts,
  spellingsOf,
} from '../../search/catalogue';
import { keysOf, tellingWords } from '../../search/words';
import type { BuiltPage } from '../pages';
import { runPagefind } from './pagefind';
import { type PageText, readPage } from './reading';

const NOT_INDEXED = /^\/(search\/|404\.html|[^/]+\/book\/)$/;
/** Written by the page of the same name for this step alone, so that no reader downloads an alias with a rule. */
const FACTS_FILE = 'search/facts.json';
const WEIGHTS = { title: 3, aliases: 1, summary: 1.5, headings: 1.5, body: 0.5 };
const SHORT_NAME = /^[a-z]+( [a-z]+)?$/;
/** A word used this often is likelier to be meant than one used less. */
const COMMON = 4;
/** An index up to this size costs less to fetch whole than a round trip for each part. */
const SMALL_INDEX_BYTES = 100_000;

export type SearchablePage = PageText & { address: string };
type Entry = SearchablePage & PageFacts;

export function searchable({ address, tree }: Pick<BuiltPage, 'address' | 'tree'>): SearchablePage[] {
  const isRedirect = select('meta[http-equiv=refresh]', tree);
  return NOT_INDEXED.test(address) || isRedirect ? [] : [{ address, ...readPage(tree) }];
}

function entryOf(page: SearchablePage, facts: PageFacts = { kind: 'other', aliases: [] }): Entry {
  // The last part of an address is a name too: people remember links.
  const slug = page.address.split('/').at(-2) ?? '';
  return { ...page, ...facts, aliases: [...facts.aliases, slug] };
}

const termsOf = ({ definitions = [] }: Entry) => definitions.flatMap(spellingsOf);
const namesOf = (entry: Entry) => [entry.title, ...entry.aliases, ...termsOf(entry)].join(' · ');
const keyed = (names: readonly string[]) => [...new Set(names.map((name) => keysOf(name).join(' ')))].filter(Boolean);

const fieldsOf = (entry: Entry) => [
  { text: entry.title, weight: WEIGHTS.title },
  {
    text: [...new Set(tellingWords([...entry.aliases, ...termsOf(entry)].join(' · ')))].join(' '),
    weight: WEIGHTS.aliases,
  },
  { text: entry.summary, weight: WEIGHTS.summary },
  { text: entry.headings, weight: WEIGHTS.headings },
  {
    text: `${entry.system ?? ''} ${entry.kind === 'calculator' ? entry.kind : ''} ${entry.body}`,
    weight: WEIGHTS.body,
  },
];

function vocabularyOf(entries: readonly Entry[]): string[] {
  const named = new Set(entries.flatMap((entry) => tellingWords(namesOf(entry))));
  const words = entries.flatMap(fieldsOf).flatMap(({ text }) => tellingWords(text));
  const tiers: string[][] = [[], [], []];
  for (const [word, { length }] of Map.groupBy(words, (word) => word)) {
    tiers[named.has(word) ? 0 : length >= COMMON ? 1 : 2]?.push(word);
  }
  return tiers.map((tier) => tier.sort().join(' '));
}

/** Writes Pagefind's index of these pages into the built site, with the catalogue and each page's details. */
export async function writeSearchIndex(folder: string, pages: readonly SearchablePage[]): Promise<void> {
  const facts = JSON.parse(await readFile(path.join(folder, FACTS_FILE), 'utf8')) as SiteFacts;
  await rm(path.join(folder, FACTS_FILE));
  const entries = pages.map((page) => entryOf(page, facts.pages[page.address]));
  const { files, ids } = await runPagefind(
    entries.map((entry) => ({ address: entry.address, fields: fieldsOf(entry) })),
  );

  const write = async (name: string, content: string | Uint8Array) => {
    const file = path.join(folder, 'pagefind', name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  };
  for (const file of files) await write(file.path, file.content);

  const listed: Catalogue['pages'] = [];
  for (const entry of entries) {
    const { address, title, summary, passages, definitions = [], kind, system, aliases } = entry;
    const id = ids.get(address);
    if (!id) throw new Error(`${address}: the page has no text to index`);
    await write(
      `pages/${id}.json`,
      JSON.stringify({ address, title, summary, passages, definitions } satisfies PageDetails),
    );
    const terms = keyed(termsOf(entry));
    const names = keyed([kind === 'calculator' ? `${title} calculator` : title, ...aliases]);
    const rows = keyed(passages.map(rowName)).filter((name) => SHORT_NAME.test(name));
    listed.push({ id, kind, system, names, ...(terms.length > 0 && { terms }), ...(rows.length > 0 && { rows }) });
  }

  const meta = files.filter((file) => file.path.endsWith('.pf_meta'));
  const chunks = files.filter((file) => file.path.endsWith('.pf_index'));
  const isSmall = chunks.reduce((bytes, { content }) => bytes + content.length, 0) <= SMALL_INDEX_BYTES;
  const catalogue: Catalogue = {
    version: createHash('sha256')
      .update(meta.map((file) => file.path).join())
      .digest('hex')
      .slice(0, 8),
    preload: [...meta, ...(isSmall ? chunks : [])].map((file) => file.path).sort(),
    systems: facts.systems,
    pages: listed,
    vocabulary: vocabularyOf(entries),
  };
  await write('catalogue.json', JSON.stringify(catalogue));
}
