import { href } from '../../browser/address/links';
import { copyText } from '../../browser/share/clipboard';
import { showToast } from '../../browser/ui/toast';
import { lineForChat } from '../../lib/play/chat';
import type { JournalLine } from '../../lib/play/journal';
import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';
import { Sigil } from '../page/Sigil';

const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';

/** Copies one journal line for chat. Without clipboard access, it shows the text to copy by hand. */
export function CopyLine({ line, name }: { line: JournalLine; name: string }) {
  const copy = async () => {
    const text = lineForChat(name, line, location.origin + href(''));
    if (await copyText(text)) showToast('Copied for chat.');
    else await openDialog('Copy for chat', () => <CopyButtons texts={{}} refused={text} />);
  };
  return (
    <button type="button" class="edit" title="Copy for chat" aria-label={`Copy for chat: ${line.text}`} onClick={copy}>
      <Sigil path={COPY} />
    </button>
  );
}
