import styles from './bubble.css?url';
import { loadStyles } from '../loading/styles';

/** The bubble's distance from its anchor and from the edge of the screen, in pixels. */
const GAP = 8;

export const loadBubble = () => loadStyles(styles);

/** Places the bubble below its anchor, or above it if the bottom bar is in the way. */
function placeBubble(bubble: HTMLElement, anchor: Element): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const floor = clientHeight - parseFloat(getComputedStyle(document.body).paddingBottom);
  const { top, bottom, left } = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const over = bottom + GAP + height > floor && top - GAP - height >= 0;
  bubble.style.left = `${Math.max(GAP, Math.min(left - GAP, clientWidth - width - GAP))}px`;
  bubble.style.top = `${over ? top - GAP - height : bottom + GAP}px`;
}

let shown: [bubble: HTMLElement, anchor: Element] | undefined;

/**
 * Shows a bubble beside `anchor`. Await `loadBubble` first. It is inserted after the anchor to keep the reading and tab
 * order, and has a fixed position so that a scrolling table cannot clip it.
 */
export function showBubble(bubble: HTMLElement, anchor: Element): void {
  bubble.classList.add('bubble');
  // A table's first column is sticky, and the next row's would cover the bubble.
  (anchor.closest('th')?.closest('table') ?? anchor).after(bubble);
  shown = [bubble, anchor];
  placeBubble(bubble, anchor);
}

for (const move of ['scroll', 'resize'])
  addEventListener(move, () => shown?.[0].isConnected && placeBubble(...shown), true);
