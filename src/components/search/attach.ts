// The overlay and the search page are one script: a further file would be a further round trip on a plain server.
import { attachOverlay } from './overlay';
import { attachPage } from './search-page';

/** Brings the form in `root` to life. */
export async function attach(root: HTMLElement): Promise<void> {
  const field = root.querySelector('input');
  if (field) await (root instanceof HTMLDialogElement ? attachOverlay(root, field) : attachPage(root, field));
}
