// Handles a character's link pasted into a field or onto the page, on both the Play page and the GM screen.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { holdsLink } from '../../browser/store/links';
import { showToast } from '../../browser/ui/toast';
import type { Impossible } from '../../lib/rules/working';

/** Offers to import the links in a pasted text. Blank text is ignored. */
export async function openLinks(text: string, onRead?: () => void): Promise<Impossible | undefined> {
  if (holdsLink(text))
    return (await loadOnDemand('the link', () => import('./import-dialog'))).importLinks(text, onRead);
  if (/[?&]character=/.test(text))
    return { impossible: 'That address names a character, but holds no copy of it. Use Send, on its sheet.' };
  if (!text.trim()) return undefined;
  return { impossible: 'There is no character’s link in that. A player makes one with Send, on their sheet.' };
}

export function LinkField({ onRead }: { onRead?(): void }) {
  const [refusal, setRefusal] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const clear = () => {
    if (field.current) field.current.value = '';
    onRead?.();
  };
  const read = async (text: string) => setRefusal((await openLinks(text, clear))?.impossible);
  return (
    <>
      <textarea
        ref={field}
        class="paste"
        rows={1}
        aria-label="Paste a link or a message"
        placeholder="Paste a link or a message"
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
      if ((target as Element).closest('input, textarea, dialog')) return;
      const refusal = await openLinks(text);
      if (refusal) showToast(refusal.impossible);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);
}
