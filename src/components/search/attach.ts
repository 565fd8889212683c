// The overlay and the search page share one chunk, because another file would cost a round trip over HTTP/1.1.
import { attachOverlay } from './overlay';
import { attachPage } from './search-page';

/** Attaches live search to the form in `root`. */
export async function attach(root: HTMLElement): Promise<void> {
  const field = root.querySelector('input');
  if (field) await (root instanceof HTMLDialogElement ? attachOverlay(root, field) : attachPage(root, field));
}
