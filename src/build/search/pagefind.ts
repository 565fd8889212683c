// The only module that uses Pagefind. Its engine and index are 135 kB, and a word's results never vary, so the build
// searches once for every word and the browser fetches only the scores.
//
// Besides the documented API, this relies on three behaviours that tests/unit/search/pagefind.test.ts checks: the
// search script runs in Node, a word matches every longer word that starts with it, and a page's id changes with its
// text.
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { close, createIndex } from 'pagefind';
import serveStatic from 'serve-static';
import type { Scores } from '../../lib/search/ranking';
import { keysOf } from '../../lib/search/words';

interface SearchApi {
  createInstance(options: object): {
    search(word: string): Promise<{ results: { id: string; score: number; data(): Promise<{ raw_url: string }> }[] }>;
  };
}

const RANKING = { pageLength: 0.5, termSaturation: 1, termFrequency: 1 };

export interface Document {
  address: string;
  /** The page's texts, each with the weight of one word in it. */
  fields: { text: string; weight: number }[];
}

/** The highest weight that Pagefind accepts. */
const MAX_WEIGHT = 10;

/**
 * Encodes a key for Pagefind, which drops signs and matches by prefix ("ir" finds "iron"). Signs become letters, and a
 * suffix that no word has forces an exact match.
 */
export const indexed = (key: string) => `${key.replace('+', 'p').replace('-', 'm')}qz`;

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('\n')}`);
  return response;
}

/** Writes each key once with the sum of its weights. Pagefind stores every occurrence, so this halves its index. */
function weighedKeys(fields: Document['fields']): string {
  const totals = new Map<string, number>();
  for (const { text, weight } of fields) {
    for (const key of keysOf(text)) totals.set(key, (totals.get(key) ?? 0) + weight);
  }
  const byWeight = Map.groupBy(totals.keys(), (key) => Math.min(MAX_WEIGHT, totals.get(key) ?? 0));
  return [...byWeight]
    .map(([weight, keys]) => `<p data-pagefind-weight="${weight}">${keys.map(indexed).join(' ')}</p>`)
    .join('');
}

async function writeIndex(documents: readonly Document[], outputPath: string): Promise<void> {
  // The keys are already stemmed, and Pagefind does not stem an unknown language.
  const { index } = checked(await createIndex({ forceLanguage: 'unknown' }));
  if (!index) throw new Error('Pagefind made no index');
  for (const { address, fields } of documents) {
    checked(await index.addHTMLFile({ url: address, content: `<html><body>${weighedKeys(fields)}</body></html>` }));
  }
  checked(await index.writeFiles({ outputPath }));
}

/** Indexes the keys of each document. Returns Pagefind's id for each address, and its scores for each key. */
export async function runPagefind(documents: readonly Document[]) {
  const folder = await mkdtemp(path.join(tmpdir(), 'pagefind-'));
  // The search script reads its index by fetching it.
  const files = serveStatic(folder);
  const server = createServer((request, response) => files(request, response, () => response.writeHead(404).end()));
  try {
    await Promise.all([writeIndex(documents, folder), once(server.listen(0, '127.0.0.1'), 'listening')]);
    // `import()` would go through Astro's module runner, which is closed at this stage of the build.
    const { createInstance } = createRequire(import.meta.url)(path.join(folder, 'pagefind.js')) as SearchApi;
    const basePath = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const engine = createInstance({ basePath, noWorker: true, ranking: RANKING });

    const addresses = new Map<string, string>();
    const scores = new Map<string, Scores>();
    const keys = new Set(documents.flatMap(({ fields }) => fields.flatMap(({ text }) => keysOf(text))));
    for (const key of [...keys].sort()) {
      const { results } = await engine.search(indexed(key));
      if (results.length === 0) throw new Error(`Pagefind cannot find "${key}", which it has indexed`);
      scores.set(key, new Map(results.map(({ id, score }) => [id, score])));
      for (const { id, data } of results) if (!addresses.has(id)) addresses.set(id, (await data()).raw_url);
    }
    return { ids: new Map([...addresses].map(([id, address]) => [address, id])), scores };
  } finally {
    server.close().closeAllConnections();
    await Promise.all([close(), rm(folder, { recursive: true })]);
  }
}
