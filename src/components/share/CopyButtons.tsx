import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { copyText } from '../../browser/share/clipboard';

const CONFIRMATION_MS = 2500;

interface Props {
  /** Each button's label, with the text that it copies. */
  texts: Record<string, () => string>;
  look?: 'primary' | 'quiet';
  /** Text that has already failed to copy. It is shown at once, to copy by hand. */
  refused?: string;
  /** Other buttons for the same row. */
  children?: ComponentChildren;
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

/** A row of copy buttons. If copying fails, the text is shown selected instead. */
export function CopyButtons({ texts, look, refused, children }: Props) {
  const [last, setLast] = useState(refused ? { label: '', text: refused, copied: false } : undefined);
  useEffect(() => {
    const timer = last?.copied ? setTimeout(() => setLast(undefined), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [last]);

  const copy = async (label: string, text: string) => setLast({ label, text, copied: await copyText(text) });
  const byHand = last && !last.copied;
  return (
    <div class="buttons">
      {Object.entries(texts).map(([label, text]) => (
        <button type="button" class={look ? `button ${look}` : 'button'} onClick={() => copy(label, text())}>
          {label}
          {last?.copied && last.label === label && <span aria-hidden="true">✓</span>}
        </button>
      ))}
      {children}
      <span class={byHand ? 'hint' : 'unseen'} aria-live="polite">
        {last && (byHand ? 'This browser has no clipboard here. Copy the selected text.' : 'Copied')}
      </span>
      {byHand && (
        <textarea
          key={last.text}
          ref={selectAll}
          aria-label="Text to copy"
          rows={3}
          readOnly
          autofocus
          value={last.text}
        />
      )}
    </div>
  );
}
