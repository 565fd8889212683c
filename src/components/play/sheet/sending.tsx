// A character leaves the device, as a link or as a file.
import { markAllSent, readCharacter } from '../../../browser/play/characters';
import { describeFailure, type Head } from '../../../browser/play/database';
import { linkTo } from '../../../browser/play/links';
import { download, exportText } from '../../../browser/store/export-format';
import { showToast } from '../../../browser/toast';
import type { Character } from '../../../lib/journal/entries';
import { openSheet } from '../../frame/sheet';
import { CopyButtons } from '../../share/CopyButtons';

const markSent = (character: Character) => void markAllSent([character]).catch(console.warn);

export function saveFile(character: Character, name: string): void {
  download(
    name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'character',
    exportText(undefined, [character]),
  );
  markSent(character);
}

/** The link is made first, as a clipboard and a share sheet must be asked within the tap. */
export async function openSending(head: Head, name: string): Promise<void> {
  const character = await readCharacter(head).catch((error) => void showToast(describeFailure(error)));
  if (!character) return;
  const url = await linkTo(character);
  // Closing the phone's share sheet rejects the promise, and is no fault.
  const share = () =>
    navigator.share({ title: name, url }).then(
      () => markSent(character),
      () => undefined,
    );
  const file = (
    <button class={url ? 'button' : 'button primary'} onClick={() => saveFile(character, name)}>
      Save as a file
    </button>
  );
  await openSheet(`Send ${name}`, () =>
    url ? (
      <>
        <p>
          The link holds the whole character, and no host sees it. Opened on another device, it adds the character there
          or brings it up to date.
        </p>
        <CopyButtons texts={{ 'Copy link': () => (markSent(character), url) }}>
          {'share' in navigator && (
            <button class="button" onClick={share}>
              Share link…
            </button>
          )}
          {file}
        </CopyButtons>
      </>
    ) : (
      <>
        <p>This journal is now too long for a link. Save it as a file, and open that from Play on the other device.</p>
        {file}
      </>
    ),
  );
}
