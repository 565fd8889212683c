import { bodyOf, type LinkedQuote } from '../../../lib/share/quote';
import { openDialog } from '../../dialog/open-dialog';
import { ShareOptions } from '../ShareDialog';

/** Opens a preview of the quote with the share options. `refused` is text that could not be copied. */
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
