// Shows one preview at a time, for a `mark`: an element with `data-preview`. Hover or focus shows it temporarily, and a
// tap or Enter holds it open.

import { loadBubble, showBubble } from '../../../browser/ui/bubble';
import { loadOnDemand } from '../../../browser/loading/on-demand';
import { drawCard, TEXT_ID } from './card';
import { loadPreview } from './previews';

/** The delay before opening and closing, so that the mouse can pass over a link or move from it to the card. */
const PAUSE_MS = 300;

let shown: { mark: HTMLElement; card: HTMLElement; held: boolean } | undefined;
/** The mark whose preview was requested last. A late response for any other is ignored. */
let requested: HTMLElement | undefined;
let closeTimer: ReturnType<typeof setTimeout> | undefined;

const isInside = (target: EventTarget | null) =>
  target instanceof Node && (shown?.mark.contains(target) || shown?.card.contains(target));

function close(): void {
  if (!shown) return;
  const { mark, card } = shown;
  shown = undefined;
  mark.removeAttribute('aria-describedby');
  mark.removeAttribute('aria-expanded');
  card.remove();
}

async function prepare(mark: HTMLElement) {
  requested = mark;
  const [preview] = await Promise.all([loadPreview(mark.dataset.preview ?? ''), loadBubble()]);
  return preview && drawCard(preview);
}

function show(mark: HTMLElement, card: HTMLElement): void {
  close();
  requested = undefined;
  shown = { mark, card, held: false };
  showBubble(card, mark);
  mark.setAttribute('aria-describedby', TEXT_ID);
}

/** Escape returns the focus to the mark, and that must not reopen the card. */
let dismissed: HTMLElement | undefined;

export async function glance(mark: HTMLElement): Promise<void> {
  if (shown?.held || mark === shown?.mark || mark === dismissed) return;
  const [card] = await Promise.all([
    prepare(mark).catch(console.warn),
    new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
  ]);
  if (card && mark === requested && mark.matches(':hover, :focus-visible')) show(mark, card);
}

export default async function toggle(mark: HTMLElement): Promise<void> {
  if (mark === shown?.mark && shown.held) return close();
  const card = await loadOnDemand('the preview', () => prepare(mark));
  // With no definition to show, a term is still a link to the glossary.
  if (!card && mark instanceof HTMLAnchorElement) return location.assign(mark.href);
  if (card && mark === requested) show(mark, card);
  if (mark !== shown?.mark) return;
  shown.held = true;
  shown.card.querySelector('a')?.removeAttribute('tabindex');
  mark.setAttribute('aria-expanded', 'true');
}

function dismiss(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  requested = undefined;
  if (shown) {
    // Stops Escape from also closing a dialog behind the card.
    event.preventDefault();
    if (shown.card.contains(document.activeElement)) (dismissed = shown.mark).focus();
  }
  close();
}

document.addEventListener('keydown', dismiss);
document.addEventListener('pointerdown', ({ target }) => shown && !isInside(target) && close());
document.addEventListener('focusin', ({ target }) => {
  if (target !== dismissed) dismissed = undefined;
  if (shown && !isInside(target)) close();
});
document.addEventListener('click', ({ target }) => {
  // A click that ends a text selection leaves the card open, so that the text can be copied.
  if (shown?.card.contains(target as Node) && !getSelection()?.toString()) close();
});
document.addEventListener('pointerover', ({ target }) => {
  clearTimeout(closeTimer);
  const current = shown;
  if (!current || isInside(target) || current.mark.matches(':focus-visible')) return;
  closeTimer = setTimeout(() => shown === current && !current.held && close(), PAUSE_MS);
});
addEventListener('pagehide', close);
