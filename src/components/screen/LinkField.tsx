// The two ways to paste a player's link on the screen: into Add, or on the page itself.
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/late';
import { showToast } from '../../browser/toast';

const holdsLink = (text: string) => text.includes('#character=');

async function openLink(text: string, onRead?: () => void): Promise<string | undefined> {
  const { importLink } = await loadLate('the link', () => import('./importing'));
  return importLink(text, onRead);
}

export function LinkField({ onRead }: { onRead(): void }) {
  const [refusal, setRefusal] = useState<string>();
  const read = async (text: string) => {
    if (holdsLink(text)) setRefusal(await openLink(text, onRead));
    else setRefusal(text.trim() && 'That is not a character’s link. A player makes one with Send, on their sheet.');
  };
  return (
    <>
      <input
        aria-label="Paste a character’s link"
        placeholder="Paste their link"
        autocomplete="off"
        onInput={(event) => read(event.currentTarget.value)}
      />
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

export function usePastedLinks(): void {
  useLayoutEffect(() => {
    const paste = async ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text') ?? '';
      if (!holdsLink(text) || (target as Element).closest('input, textarea, dialog')) return;
      const refusal = await openLink(text);
      if (refusal) showToast(refusal);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);
}
