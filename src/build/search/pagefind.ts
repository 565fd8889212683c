import { gunzipSync } from 'node:zlib';
import { close, createIndex } from 'pagefind';
import { indexed, keysOf } from '../../search/words';

export interface Document {
  address: string;
  /** Texts, each with what a word in it counts for: up to 10. */
  fields: { text: string; weight: number }[];
}

/** The script and its index, without the stock interfaces, the worker and the fragments. */
const USED = /^pagefind\.js$|^pagefind-entry\.json$|^wasm\.|\.pf_meta$|\.pf_index$/;

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('\n')}`);
  return response;
}

/** Indexes the keys of each document. Returns the files that the browser needs, and Pagefind's id for each address. */
export async function runPagefind(documents: readonly Document[]) {
  try {
    // The keys are stems already, and with no language Pagefind leaves them alone.
    const { index } = checked(await createIndex({ forceLanguage: 'unknown' }));
    if (!index) throw new Error('Pagefind made no index');
    for (const { address, fields } of documents) {
      const body = fields.map(
        ({ text, weight }) => `<p data-pagefind-weight="${weight}">${keysOf(text).map(indexed).join(' ')}</p>`,
      );
      checked(await index.addHTMLFile({ url: address, content: `<html><body>${body.join('')}</body></html>` }));
    }
    const { files } = checked(await index.getFiles());

    const ids = new Map<string, string>();
    for (const { path, content } of files) {
      const id = /(\w+)\.pf_fragment$/.exec(path)?.[1];
      const fragment = id && gunzipSync(content).toString();
      if (fragment) ids.set((JSON.parse(fragment.slice(fragment.indexOf('{'))) as { url: string }).url, id);
    }
    return { files: files.filter(({ path }) => USED.test(path)), ids };
  } finally {
    await close();
  }
}
