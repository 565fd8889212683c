import { gunzipSync } from 'node:zlib';
import { close, createIndex } from 'pagefind';
import { keysOf } from '../../lib/search/words';
import { scoreWords } from './scoring';

export interface Document {
  address: string;
  /** Texts, each with what a word in it counts for. */
  fields: { text: string; weight: number }[];
}

/** Pagefind takes no more. */
const MOST_WEIGHT = 10;

/**
 * A key as Pagefind holds it. Pagefind drops signs, and matches every longer word that starts alike ("ir" finds
 * "iron"), so signs become letters and a closing mark that no word has keeps the match whole.
 */
export const indexed = (key: string) => `${key.replace('+', 'p').replace('-', 'm')}qz`;

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('\n')}`);
  return response;
}

/** Pagefind stores every use of a word. Given each key once, weighted by all its uses, its index is half the size. */
function weighedKeys(fields: Document['fields']): string {
  const totals = new Map<string, number>();
  for (const { text, weight } of fields) {
    for (const key of keysOf(text)) totals.set(key, (totals.get(key) ?? 0) + weight);
  }
  const byWeight = Map.groupBy(totals.keys(), (key) => Math.min(MOST_WEIGHT, totals.get(key) ?? 0));
  return [...byWeight]
    .map(([weight, keys]) => `<p data-pagefind-weight="${weight}">${keys.map(indexed).join(' ')}</p>`)
    .join('');
}

/** Indexes the keys of each document. Returns Pagefind's id for each address, and its scores for each key. */
export async function runPagefind(documents: readonly Document[]) {
  try {
    // The keys are stems already, and with no language Pagefind leaves them alone.
    const { index } = checked(await createIndex({ forceLanguage: 'unknown' }));
    if (!index) throw new Error('Pagefind made no index');
    for (const { address, fields } of documents) {
      checked(await index.addHTMLFile({ url: address, content: `<html><body>${weighedKeys(fields)}</body></html>` }));
    }
    const { files } = checked(await index.getFiles());

    const ids = new Map<string, string>();
    for (const { path, content } of files) {
      const id = /(\w+)\.pf_fragment$/.exec(path)?.[1];
      const fragment = id && gunzipSync(content).toString();
      if (fragment) ids.set((JSON.parse(fragment.slice(fragment.indexOf('{'))) as { url: string }).url, id);
    }
    const keys = new Set(documents.flatMap(({ fields }) => fields.flatMap(({ text }) => keysOf(text))));
    return { ids, scores: await scoreWords(files, [...keys].sort(), indexed) };
  } finally {
    await close();
  }
}
