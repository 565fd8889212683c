import { element } from '../../../browser/ui/element';
import { loadStyles } from '../../../browser/loading/styles';
import { showToast } from '../../../browser/ui/toast';
import type { SentenceLink } from '../../../lib/share/sentence-link';
import { unfold } from '../../anchors/unfold';
import styles from './quotes.css?url';
import { locate, type TextSlice, readSentences } from './sentences';
import { rewriteEntry } from '../../../browser/address/history';

let marks: HTMLElement[] = [];

function unmark(): void {
  for (const mark of marks.splice(0)) mark.replaceWith(...mark.childNodes);
}

function mark({ node, start, end }: TextSlice): HTMLElement {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  const wrapper = element('mark', { class: 'quoted' });
  range.surroundContents(wrapper);
  return wrapper;
}

/** Scrolls to the highlight. A short passage is centred, and a long one is shown from its start. */
function reveal(): void {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return;
  const height = last.getBoundingClientRect().bottom - first.getBoundingClientRect().top;
  first.scrollIntoView({ block: height < innerHeight / 3 ? 'center' : 'start' });
}

/** Highlights the sentences that a link names. If they are not found, navigates to their section instead. */
export async function highlightLinkedSentences(link: SentenceLink): Promise<void> {
  const { hash } = location;
  await loadStyles(styles);
  if (location.hash !== hash) return;
  unmark();
  const pieces = locate(link, readSentences()).flatMap((sentence) => sentence.pieces);
  if (pieces.length === 0) {
    location.replace(`#${link.anchor}`);
    showToast('The quoted words now read differently. This is their section.');
    return;
  }
  // Mark in reverse order, because marking a piece splits its text node.
  marks = pieces.reverse().map(mark).reverse();
  marks.forEach(unfold);
  // After a reload or Back, let the browser restore the scroll position.
  if (!history.state?.landed) reveal();
  rewriteEntry({ state: { landed: true } });
}

addEventListener('hashchange', unmark);
// A link to the current URL fires no hashchange event.
addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')?.href === location.href) setTimeout(reveal);
});
