import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { TARGET } from './floor';
import { writeOfflinePages } from './offline-pages';
import { builtFiles } from './pages';

const WORKER = 'src/browser/offline/worker/index.ts';

/** Whole HTML pages, dotfiles, link preview images, the JSON export, files for crawlers and the worker itself. */
const NOT_CACHED = /^\/(cards\/|data\/|sitemap|robots\.txt$|sw\.js$)|\/\.|\.html$/;

/** Writes sw.js and the offline pages, and returns the gzipped size of the cache. Must be the last build step. */
export async function writeWorker(folder: string): Promise<{ files: number; bytes: number }> {
  await writeOfflinePages(folder);
  const files: [address: string, hash: string][] = [];
  let bytes = 0;
  for (const name of await builtFiles(folder)) {
    if (NOT_CACHED.test(name)) continue;
    const content = await readFile(path.join(folder, name));
    files.push([name, createHash('sha256').update(content).digest('base64')]);
    bytes += gzipSync(content).length;
  }

  const { output } = await build({
    input: WORKER,
    transform: {
      target: TARGET,
      define: { BUILD_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    },
    output: { file: path.join(folder, 'sw.js'), format: 'iife', minify: true },
  });
  return { files: files.length, bytes: bytes + gzipSync(output[0].code).length };
}
