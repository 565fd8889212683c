/** The files of one build: each address from the site's root, mapped to its cache key. */
export type SavedFiles = Partial<Record<string, string>>;

/** The markup that pages share, as src/build/offline-pages.ts writes it. */
interface Frame {
  pieces: string[];
  /** For each page, the indexes of the pieces that go between the runs of its own markup. */
  pages: Partial<Record<string, number[]>>;
}

/** Reads a build's files, given a way to read the cache. Every address is from the site's root, with no query. */
export function savedBuild(files: SavedFiles, read: (key: string) => Promise<Response | undefined>) {
  const file = async (address: string) => {
    const key = files[address];
    return key === undefined ? undefined : read(key);
  };
  const pageName = (address: string) => address.replace(/\/$/, '/index.html');

  /** Reassembles the page's HTML exactly as the host serves it. */
  async function page(address: string, status = 200): Promise<Response | undefined> {
    const name = pageName(address);
    const own: string[] | undefined = await (await file(`/offline${name}.json`))?.json();
    const frame: Frame | undefined = own && (await (await file('/offline/frame.json'))?.json());
    const pieceIndexes = frame?.pages[name];
    if (!own || !pieceIndexes) return undefined;
    const html = own.map((text, index) => text + (frame.pieces[pieceIndexes[index] ?? -1] ?? '')).join('');
    return new Response(html, { status, headers: { 'content-type': 'text/html; charset=utf-8' } });
  }

  return {
    page,
    hasPage: (address: string) => `/offline${pageName(address)}.json` in files,
    find: async (address: string) => (await file(address)) ?? page(address),
  };
}
