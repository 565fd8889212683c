// Encodes a file of a character or of cards as gzip and base64 in a URL fragment, which is never sent to the server.
import { href } from '../address/links';
import { type Excerpt, LIMITS } from '../../lib/journal/entries';
import { FILE_LIMIT, fileText } from '../../lib/saving/writing';
import type { Impossible } from '../../lib/rules/working';
import { withoutPlaces } from '../../lib/saving/chaining';
import type { SentCard } from '../../lib/game-table/sent-cards';

/** Longer links are cut short by too many apps. */
export const LONGEST_LINK = 30_000;

/** The least link length per entry, taken by its id. It shows that a journal is too long without compressing it. */
export const FEWEST_CHARACTERS = 10;

/** Matches a link's data and any words after it. An app may have percent-encoded, escaped or wrapped the link. */
const LINK = /(?:#|%23)(?:character|cards)(?:=|%3D)((?:(?!https?:)[\w\s-]|%5F|\\(?=[_-]))*)/gi;
/** Chat apps leave a closing - or _ out of a link, so a letter follows the data. */
const END = 'z';
/** The most candidate endings to try for one link. */
const MOST_ENDINGS = 30;

export const holdsLink = (text: string) => text.search(LINK) >= 0;

export const zipped = (text: string) =>
  new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();

/** Stops at the size limit, so that a small link cannot exhaust memory. Returns undefined for corrupt data. */
export async function unzipped(bytes: BufferSource): Promise<Blob | Impossible | undefined> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => ((size += chunk.length) > LIMITS.fileSize ? stream.error() : stream.enqueue(chunk)),
  });
  const unpacking = new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limited),
  );
  return unpacking
    .blob()
    .catch(() =>
      size > LIMITS.fileSize ? { impossible: `That link unpacks to more than the limit of ${FILE_LIMIT}.` } : undefined,
    );
}

async function encoded(text: string): Promise<string> {
  const letters = Array.from(new Uint8Array(await zipped(text)), (byte) => String.fromCharCode(byte));
  return btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Returns the URL fragment that holds a character. */
export const fragmentFor = async (character: Excerpt) =>
  `#character=${await encoded(fileText({ journals: [withoutPlaces(character)] }))}`;

export const linkTo = async (character: Excerpt) => location.origin + href('/play/') + (await fragmentFor(character));

export const linkToCards = async (cards: readonly SentCard[]) =>
  `${location.origin}${href('/screen/')}#cards=${await encoded(fileText({ cards }))}`;

function bytesOf(data: string): BufferSource {
  try {
    return Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

/** White space may end the link or come from line wrapping, so each possible last word is tried. */
async function fileAtStartOf(text: string): Promise<Blob | Impossible> {
  const words = text.replace(/%5F/gi, '_').replaceAll('\\', '').split(/\s+/);
  const endings = words.flatMap((word, index) => (index === 0 || /z[_-]*$/.test(word) ? index : []));
  for (const last of endings.slice(0, MOST_ENDINGS)) {
    const data = words.slice(0, last + 1).join('');
    const file = await unzipped(bytesOf(data.slice(0, Math.max(0, data.lastIndexOf(END)))));
    if (file) return file;
  }
  return {
    impossible: 'That link is cut off or damaged. Some apps shorten long links: ask for it again, or for the file.',
  };
}

/** Decodes each link in a text to a file or an error. */
export async function filesIn(text: string): Promise<(Blob | Impossible)[]> {
  const links = [...text.matchAll(LINK)];
  if (links.length > LIMITS.characters)
    return [{ impossible: `That is over the limit of ${LIMITS.characters} links at once.` }];
  const files = [];
  for (const [, data = ''] of links) files.push(await fileAtStartOf(data));
  return files;
}
