import { bodyOf, type LinkedQuote } from '../../../lib/share/quote';
import { openDialog } from '../../dialog/open-dialog';
import { ShareOptions } from '../ShareDialog';

/** Shows a quote as it will read, with every way to send it. `refused` is text that the clipboard would not take. */
export function openQuoteDialog(quote: LinkedQuote, refused?: string): Promise<void> {
  return openDialog(quote.title, () => (
    <>
      <blockquote class="quotation">
        {bodyOf(quote).map((line) => (
          <p>{line}</p>
        ))}
      </blockquote>
      <ShareOptions quote={quote} refused={refused} />
    </>
  ));
}
