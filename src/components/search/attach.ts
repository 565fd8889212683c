// The overlay and the search page share one chunk, because another file would cost a round trip over HTTP/1.1.
import { attachOverlay } from './overlay';
import { attachPage } from './search-page';
import { search } from '../../browser/search/client';
import { loadStyles } from '../../browser/loading/styles';
import styles from './search.css?url';

/** Attaches live search to the form in `root`. */
export async function attach(root: HTMLElement): Promise<void> {
  const field = root.querySelector('input');
  if (field) await (root instanceof HTMLDialogElement ? attachOverlay(root, field) : attachPage(root, field));
}

/** Loads the styles and runs one query, so that the reader's first finds its code compiled. */
export const warmUp = () => Promise.all([loadStyles(styles), search({ text: 'spirit roll', system: '', count: 1 })]);
