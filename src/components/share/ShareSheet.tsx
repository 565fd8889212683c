import type { ComponentChildren } from 'preact';
import { type Quote, QUOTE_FORMATS } from '../../lib/quote';
import { openSheet } from '../frame/sheet';
import { CopyButtons } from './CopyButtons';

interface Props {
  quote: Quote;
  what?: 'answer' | 'quote';
  /** Text that the clipboard has already refused, to show at once. */
  refused?: string;
}

export function ShareOptions({ quote, what = 'answer', refused }: Props) {
  const { title, url } = quote;
  const formats = Object.entries(QUOTE_FORMATS).map(([label, format]) => [label, () => format(quote)] as const);
  // Closing the phone's share sheet rejects the promise, and is no fault.
  const share = () => navigator.share({ title, url }).catch(() => undefined);
  return (
    <>
      <CopyButtons texts={{ 'Copy link': () => url }}>
        {'share' in navigator && (
          <button class="button" onClick={share}>
            Share link…
          </button>
        )}
      </CopyButtons>
      <p class="label">Copy the {what} with its link</p>
      <CopyButtons texts={Object.fromEntries(formats)} refused={refused} />
    </>
  );
}

/** `keeping` holds the ways to keep the thing on this device. */
export function openShareSheet(quote: Quote, keeping?: (close: () => void) => ComponentChildren): Promise<void> {
  return openSheet(quote.title, (close) => (
    <>
      <ShareOptions quote={quote} />
      {keeping?.(close)}
    </>
  ));
}
