import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type SearchCatalogue, detailsFile, scoresOf } from '../../lib/search/catalogue';
import { scoresFile } from '../../lib/search/scores-file';
import { searcher } from '../../lib/search/searcher';

/** The expected answer of a query that should find nothing. */
export const NO_RESULTS = '-';

export interface Case {
  query: string;
  /** The addresses that answer it. */
  answers: string[];
}

/** Reads a TSV file with a header row. Each other row has a query and its space-separated answers. */
export function readCases(file: string): Case[] {
  const [, ...lines] = readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
  return lines.map((line, index) => {
    const [query, answers] = line.split('\t');
    if (!query || !answers?.trim()) throw new Error(`${file}:${index + 2}: expected a query, a tab and its answers`);
    return { query, answers: answers.trim().split(/ +/) };
  });
}

/** Returns the browser's search function, reading the index of the site built in `folder`. */
function builtSearch(folder: string) {
  const read = (name: string) => JSON.parse(readFileSync(path.join(folder, 'pagefind', name), 'utf8'));
  const catalogue: SearchCatalogue = read('catalogue.json');
  const answer = searcher({
    catalogue,
    details: async (id) => read(detailsFile(id)),
    scores: async (key) => scoresOf(key, read(scoresFile(key)), catalogue),
    thesaurus: async (letter) => read(scoresFile(letter)).thesaurus,
  });
  return (text: string) => answer({ text, system: '', count: 3 });
}

/** Returns each case's top three results and the 1-based rank of the first correct one, or 0 if none is correct. */
export function rankCases(folder: string, cases: readonly Case[]) {
  const search = builtSearch(folder);
  return Promise.all(
    cases.map(async ({ query, answers }) => {
      const found = (await search(query)).hits.map(({ address }) => address);
      const place = answers.includes(NO_RESULTS)
        ? Number(found.length === 0)
        : found.findIndex((address) => answers.includes(address)) + 1;
      return { query, answers, found, place };
    }),
  );
}
