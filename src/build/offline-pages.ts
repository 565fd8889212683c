import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { builtFiles } from './pages';

/** Markup that many pages share or that names a hashed file. Splitting is lossless whatever this matches. */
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

/** Splits a page into alternating runs of its own markup and shared markup (the frame). */
function splitPage(html: string): { own: string[]; frame: string[] } {
  const pieces = html.split(FRAME_PIECE);
  return { own: pieces.filter((_, index) => index % 2 === 0), frame: pieces.filter((_, index) => index % 2 === 1) };
}

/**
 * Writes each page's own markup under /offline/, and the shared markup once, for the service worker to reassemble.
 * Whole pages would exceed the offline size budget, and any change to a style or script would invalidate them all.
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
    const { own, frame } = splitPage(await readFile(path.join(folder, name), 'utf8'));
    await write(name, own);
    frames.set(name, frame);
  }

  // Sorting puts similar pieces next to each other, which gzip compresses better.
  const pieces = [...new Set([...frames.values()].flat())].sort();
  const pieceIndexes = new Map(pieces.map((piece, index) => [piece, index]));
  const pages = [...frames].map(([name, frame]) => [name, frame.map((piece) => pieceIndexes.get(piece))]);
  await write('frame', { pieces, pages: Object.fromEntries(pages) });
}
