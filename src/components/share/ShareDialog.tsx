import type { ComponentChildren } from 'preact';
import { type LinkedQuote, type Quote, QUOTE_FORMATS } from '../../lib/share/quote';
import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from './CopyButtons';
import { QrButton } from './QrButton';

interface Shared {
  quote: LinkedQuote;
  /** A shorter quote for the chat and plain text formats. BBCode always uses `quote`. */
  brief?: Quote;
}

interface Props extends Shared {
  /** Text that has already failed to copy. It is shown at once, to copy by hand. */
  refused?: string;
}

export function ShareOptions({ quote, brief = quote, refused }: Props) {
  const { title, url } = quote;
  const otherFormats = {
    'Plain text': () => QUOTE_FORMATS['Plain text'](brief),
    BBCode: () => QUOTE_FORMATS.BBCode(quote),
  };
  // Dismissing the native share dialog rejects the promise, which is not an error.
  const share = () => navigator.share({ title, url }).catch(() => undefined);
  return (
    <div class="share-options">
      <CopyButtons texts={{ 'Copy for chat': () => QUOTE_FORMATS.Discord(brief) }} look="primary" refused={refused} />
      <CopyButtons texts={{ 'Copy link': () => url }}>
        {'share' in navigator && (
          <button class="button" onClick={share}>
            Share link…
          </button>
        )}
        <QrButton url={url} />
      </CopyButtons>
      <div class="other-formats">
        <span class="hint">Or copy as</span>
        <CopyButtons texts={otherFormats} look="quiet" />
      </div>
    </div>
  );
}

/** `keeping` renders extra controls below the share options, such as the pin buttons. */
export function openShareDialog(shared: Shared, keeping?: (close: () => void) => ComponentChildren): Promise<void> {
  return openDialog(shared.quote.title, (close) => (
    <>
      <ShareOptions {...shared} />
      {keeping?.(close)}
    </>
  ));
}
