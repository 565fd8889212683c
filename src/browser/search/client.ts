import { type SearchCatalogue, detailsFile, type ScoreList, scoresOf } from '../../lib/search/catalogue';
import { scoresFile } from '../../lib/search/scores-file';
import { type SearchResults, type SearchRequest, searcher } from '../../lib/search/searcher';
import { CATALOGUE, resetIndexAndThrow, indexFile } from './index-files';

function searcherOf(catalogue: SearchCatalogue) {
  async function listOf(key: string) {
    const list = await indexFile<ScoreList>(scoresFile(key));
    if (list.version !== catalogue.version) resetIndexAndThrow(new Error('The index is of two builds'));
    return list;
  }
  return searcher({
    catalogue,
    details: (id) => indexFile(detailsFile(id)),
    scores: async (key) => scoresOf(key, await listOf(key), catalogue),
    thesaurus: async (letter) => (await listOf(letter)).thesaurus,
  });
}

let current: { catalogue: SearchCatalogue; answer: ReturnType<typeof searcher> } | undefined;

/** Searches the site. Rejects if an index file fails to load, and can then be called again. */
export async function search(question: SearchRequest): Promise<SearchResults> {
  const catalogue = await indexFile<SearchCatalogue>(CATALOGUE);
  if (current?.catalogue !== catalogue) current = { catalogue, answer: searcherOf(catalogue) };
  return current.answer(question);
}
