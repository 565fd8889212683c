// Sends a character as a chat message, a link, a QR code or a file.
import { download } from '../../browser/share/download';
import { showStorageError } from '../../browser/store/database';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { markSent, readJournal } from '../../browser/store/journals';
import { FEWEST_CHARACTERS, linkTo, LONGEST_LINK } from '../../browser/store/links';
import { formatCount, formatNumber } from '../../lib/text/format';
import { entriesNotIn, type Journal } from '../../lib/journal/entries';
import { actorOf } from '../../lib/play/action';
import { type ChatMessage, sheetForChat } from '../../lib/play/chat';
import type { PlaySystem } from '../../lib/play/system';
import { fileTexts } from '../../lib/saving/writing';
import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';
import { fitsQrCode } from '../share/qr-limit';
import { QrButton } from '../share/QrButton';

const recordSent = (character: Journal) => void markSent([character]).catch(console.warn);

export function saveFile(character: Journal, name: string): void {
  const texts = fileTexts({ journals: [character] });
  texts.forEach((text, index) => download(texts.length > 1 ? `${name} ${index + 1} of ${texts.length}` : name, text));
  recordSent(character);
}

/** If the store cannot be read, tries to rebuild the journal from `lastRead` and the recent entries. */
async function wholeJournal(journal: LoadedJournal, lastRead?: Journal): Promise<Journal | undefined> {
  return readJournal(journal).catch((error) => {
    const entries = lastRead && [...entriesNotIn(journal.recent, lastRead.entries), ...journal.recent];
    return entries?.length === journal.count
      ? { id: journal.id, system: journal.system, entries }
      : showStorageError('Not sent.', error);
  });
}

function describeMessage({ holds }: ChatMessage, { count, unsent }: LoadedJournal): string {
  if (holds === count)
    return 'The message holds the whole character. Its link adds it to another device, or brings the copy there up to date.';
  const held = `The message has room for the latest ${formatNumber(holds)} of ${formatCount(count, 'entry', 'entries')}.`;
  return holds < unsent.count
    ? `${held} More than that are new, so send the whole character too.`
    : `${held} That brings a recent copy up to date. Anyone else needs the whole character.`;
}

/** Builds the links before opening the dialog, as the clipboard and Web Share APIs must be called during a tap. */
export async function openSendDialog(system: PlaySystem, journal: LoadedJournal, lastRead?: Journal): Promise<void> {
  const character = await wholeJournal(journal, lastRead);
  if (!character) return;
  const actor = actorOf(system, journal.state);
  const { name } = actor.sheet;
  const unsentLines = journal.recent.flatMap(({ id, text }) => (journal.unsent.ids.includes(id) ? text : []));
  const message = await sheetForChat(actor, character, { unsentLines, unsent: journal.unsent.count }, linkTo);
  const whole = journal.count * FEWEST_CHARACTERS < LONGEST_LINK ? await linkTo(character) : undefined;
  const url = whole && whole.length <= LONGEST_LINK ? whole : undefined;

  // Mark the character as sent only if the message includes every unsent entry.
  const copyMessage = () => (message.holds >= journal.unsent.count && recordSent(character), message.text);
  // Dismissing the native share dialog rejects the promise, which is not an error.
  const share = () =>
    navigator.share({ title: name, url }).then(
      () => recordSent(character),
      () => undefined,
    );
  await openDialog(`Send ${name}`, () => (
    <>
      <p>{describeMessage(message, journal)}</p>
      <CopyButtons look="primary" texts={{ 'Copy for chat': copyMessage }}>
        <QrButton url={url && fitsQrCode(url) ? url : message.url} />
      </CopyButtons>
      <p class="label">{message.holds === journal.count ? 'Other ways to send it' : 'The whole character'}</p>
      <CopyButtons texts={url ? { 'Copy link': () => (recordSent(character), url) } : {}}>
        {url && 'share' in navigator && (
          <button class="button" onClick={share}>
            Share link…
          </button>
        )}
        <button class="button" onClick={() => saveFile(character, name)}>
          Save as a file
        </button>
      </CopyButtons>
      <p class="hint">{url ? 'No host sees what a link holds.' : 'This journal is too long for a link.'}</p>
    </>
  ));
}
