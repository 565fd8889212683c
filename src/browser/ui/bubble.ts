import styles from './bubble.css?url';
import { loadStyles } from '../loading/styles';

/** In pixels: from the words that a bubble belongs to, and from the edge of the screen. */
const GAP = 8;

export const loadBubble = () => loadStyles(styles);

/** Under the words if it fits above the bar, and otherwise over them. */
function placeBubble(bubble: HTMLElement, words: Element): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const floor = clientHeight - parseFloat(getComputedStyle(document.body).paddingBottom);
  const { top, bottom, left } = words.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const over = bottom + GAP + height > floor && top - GAP - height >= 0;
  bubble.style.left = `${Math.max(GAP, Math.min(left - GAP, clientWidth - width - GAP))}px`;
  bubble.style.top = `${over ? top - GAP - height : bottom + GAP}px`;
}

let shown: [bubble: HTMLElement, words: Element] | undefined;

/**
 * Floats an element beside some words, once `loadBubble` is done. It follows them in the document, and so in the
 * order of reading and tabbing. It is fixed, so that no scrolling table can clip it.
 */
export function showBubble(bubble: HTMLElement, words: Element): void {
  bubble.classList.add('bubble');
  // A table's first column is sticky, and the next row's would cover the bubble.
  (words.closest('th')?.closest('table') ?? words).after(bubble);
  shown = [bubble, words];
  placeBubble(bubble, words);
}

for (const move of ['scroll', 'resize'])
  addEventListener(move, () => shown?.[0].isConnected && placeBubble(...shown), true);
