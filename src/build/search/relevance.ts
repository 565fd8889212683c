import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Catalogue, detailsFile, scoresOf } from '../../lib/search/catalogue';
import { scoresFile } from '../../lib/search/scores-file';
import { searcher } from '../../lib/search/searcher';

/** Stands for the answers to a query that should find nothing. */
export const NOTHING = '-';

export interface Case {
  query: string;
  /** The addresses that answer it. */
  answers: string[];
}

/** Reads a TSV file: a line of headings, then on each line a query and its answers, parted by spaces. */
export function readCases(file: string): Case[] {
  const [, ...lines] = readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
  return lines.map((line, index) => {
    const [query, answers] = line.split('\t');
    if (!query || !answers?.trim()) throw new Error(`${file}:${index + 2}: expected a query, a tab and its answers`);
    return { query, answers: answers.trim().split(/ +/) };
  });
}

/** The browser's search, over the index of the site built in `folder`. */
export function builtSearch(folder: string) {
  const read = (name: string) => JSON.parse(readFileSync(path.join(folder, 'pagefind', name), 'utf8'));
  const catalogue: Catalogue = read('catalogue.json');
  const answer = searcher({
    catalogue,
    details: async (id) => read(detailsFile(id)),
    scores: async (key) => scoresOf(key, read(scoresFile(key)), catalogue),
    thesaurus: async (letter) => read(scoresFile(letter)).thesaurus,
  });
  return (text: string) => answer({ text, system: '', count: 3 });
}

/** Each case with its first three results, and the place of the first right one among them: 0 if there is none. */
export function rankCases(folder: string, cases: readonly Case[]) {
  const search = builtSearch(folder);
  return Promise.all(
    cases.map(async ({ query, answers }) => {
      const found = (await search(query)).hits.map(({ address }) => address);
      const place = answers.includes(NOTHING)
        ? Number(found.length === 0)
        : found.findIndex((address) => answers.includes(address)) + 1;
      return { query, answers, found, place };
    }),
  );
}
