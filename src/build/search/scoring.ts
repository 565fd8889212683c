// Pagefind's own search, run in the build. Its engine and index weigh 135 kB, and the answer for one word never varies.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { IndexFile } from 'pagefind';
import type { Scores } from '../../lib/search/ranking';

interface Engine {
  createInstance(options: object): { search(word: string): Promise<{ results: { id: string; score: number }[] }> };
}

const RANKING = { pageLength: 0.5, termSaturation: 1, termFrequency: 1 };
const BASE_PATH = '/pagefind/';

/** Searches the index in `files` for each key, as `spell` writes it. */
export async function scoreWords(
  files: readonly IndexFile[],
  keys: readonly string[],
  spell: (key: string) => string,
): Promise<Map<string, Scores>> {
  const contentOf = (name: string) => new Uint8Array(files.find((file) => file.path === name)?.content ?? []);
  const folder = await mkdtemp(path.join(tmpdir(), 'pagefind-'));
  const { fetch } = globalThis;
  try {
    const script = path.join(folder, 'pagefind.mjs');
    await writeFile(script, contentOf('pagefind.js'));
    // By now Astro has closed the runner that `import()` would go through.
    const { createInstance } = createRequire(script)(script) as Engine;
    // The engine can read its files only by fetching them.
    globalThis.fetch = async (url) => new Response(contentOf(String(url).replace(/^.*\/pagefind\/|\?.*/g, '')));
    const engine = createInstance({ basePath: BASE_PATH, noWorker: true, ranking: RANKING });

    const scores = new Map<string, Scores>();
    for (const key of keys) {
      const { results } = await engine.search(spell(key));
      if (results.length === 0) throw new Error(`Pagefind cannot find "${key}", which it has indexed`);
      scores.set(key, new Map(results.map(({ id, score }) => [id, score])));
    }
    return scores;
  } finally {
    globalThis.fetch = fetch;
    await rm(folder, { recursive: true });
  }
}
