import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { builtFiles } from './pages';

/** What many pages repeat, and whatever names a hashed file. The cut is lossless, whatever this matches. */
const FRAME_PIECE = new RegExp(
  `(${[
    '<style.*?</style>',
    '<script(?![^>]*json).*?</script>',
    '<meta charset.*?(?=<title)',
    '(?:<link [^>]*>)+',
    '<header class="masthead".*?</header>',
    '<details(?: open)?> ?<summary.*?</details>',
    '<p class="label">Other systems.*?</footer>',
  ].join('|')})`,
  's',
);

/** Cuts a page into its own text and the pieces of frame that go between. */
export function cutPage(html: string): { own: string[]; frame: string[] } {
  const pieces = html.split(FRAME_PIECE);
  return { own: pieces.filter((_, index) => index % 2 === 0), frame: pieces.filter((_, index) => index % 2 === 1) };
}

/**
 * Writes every page under /offline/ without its frame, and each piece of frame once, for the worker to put together.
 * Whole pages would not fit the offline copy's limit, and a change to a style or a script would fetch them all again.
 */
export async function writeOfflinePages(folder: string): Promise<void> {
  const write = async (name: string, data: unknown) => {
    const file = path.join(folder, 'offline', `${name}.json`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, JSON.stringify(data));
  };
  await rm(path.join(folder, 'offline'), { recursive: true, force: true });

  const frames = new Map<string, string[]>();
  for (const name of await builtFiles(folder)) {
    if (!name.endsWith('.html')) continue;
    const { own, frame } = cutPage(await readFile(path.join(folder, name), 'utf8'));
    await write(name, own);
    frames.set(name, frame);
  }

  // Sorted, pieces that are nearly alike stand close enough for gzip to notice.
  const pieces = [...new Set([...frames.values()].flat())].sort();
  const places = new Map(pieces.map((piece, index) => [piece, index]));
  const pages = [...frames].map(([name, frame]) => [name, frame.map((piece) => places.get(piece))]);
  await write('frame', { pieces, pages: Object.fromEntries(pages) });
}
