// A character as a link. It travels in the fragment, which no host sees: its file, gzipped, in base 64.
import { href } from '../../addresses';
import { type Character, PLAY_LIMITS } from '../../lib/journal/entries';
import type { Impossible } from '../../lib/working';
import { exportText, FILE_LIMIT } from '../store/export-format';

/** Longer links are cut short by too many apps. */
const LONGEST_LINK = 30_000;

const LINK = /^#character=([\w-]*)/;
/** Chat apps leave a closing - or _ out of a link, so a letter follows the data. */
const END = 'z';

export const isCharacterLink = (hash: string) => LINK.test(hash);

/** The fragment that holds a character. */
export async function packed(character: Character): Promise<string> {
  const zipped = new Blob([exportText(undefined, [character])]).stream().pipeThrough(new CompressionStream('gzip'));
  const letters = Array.from(new Uint8Array(await new Response(zipped).arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return `#character=${btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}${END}`;
}

/** Nothing if it would be too long to paste. */
export async function linkTo(character: Character): Promise<string | undefined> {
  const link = location.origin + href('/play/') + (await packed(character));
  return link.length > LONGEST_LINK ? undefined : link;
}

/** The file that a link holds. Unpacking stops at the limit, so a small link cannot fill the memory. */
export async function fileIn(hash: string): Promise<Blob | Impossible> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > PLAY_LIMITS.fileSize ? stream.error() : stream.enqueue(chunk),
  });
  try {
    const data = (LINK.exec(hash)?.[1] ?? '').slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limited),
    ).blob();
  } catch {
    return size > PLAY_LIMITS.fileSize
      ? { impossible: `That link unpacks to more than the limit of ${FILE_LIMIT}.` }
      : {
          impossible:
            'That link is cut off or damaged. Some apps shorten long links: ask for it again, or for the file.',
        };
  }
}
