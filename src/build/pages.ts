import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';

export interface BuiltPage {
  /** From the site's root, without the base path: `/tools/dice/`. */
  address: string;
  file: string;
  html: string;
  tree: Root;
}

/** Lists every file of a built site, as a path from the site's root. */
export async function builtFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => `/${path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/')}`)
    .sort();
}

export const addressOf = (file: string) => file.replace(/index\.html$/, '');

/** Yields the built pages one at a time, so that the whole site is never in memory. */
export async function* builtPages(folder: string): AsyncGenerator<BuiltPage> {
  for (const name of await builtFiles(folder)) {
    if (!name.endsWith('.html')) continue;
    const file = path.join(folder, name);
    const html = await readFile(file, 'utf8');
    yield { address: addressOf(name), file, html, tree: fromHtml(html) };
  }
}
