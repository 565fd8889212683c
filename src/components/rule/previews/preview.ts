// One preview at a time. A glance lasts while the mouse or the keyboard rests on its mark; a tap or Enter holds it open.

import { loadBubble, showBubble } from '../../../browser/ui/bubble';
import { loadLate } from '../../../browser/loading/on-demand';
import { drawCard, TEXT_ID } from './card';
import { loadPreview } from './previews';

/** Long enough that crossing a link shows nothing, and that the mouse can cross from a mark to its card. */
const PAUSE_MS = 300;

let shown: { mark: HTMLElement; card: HTMLElement; held: boolean } | undefined;
/** The mark last asked for. A slow answer for any other is dropped. */
let wanted: HTMLElement | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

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
  wanted = mark;
  const [preview] = await Promise.all([loadPreview(mark.dataset.preview ?? ''), loadBubble()]);
  return preview && drawCard(preview);
}

function show(mark: HTMLElement, card: HTMLElement): void {
  close();
  wanted = undefined;
  shown = { mark, card, held: false };
  showBubble(card, mark);
  mark.setAttribute('aria-describedby', TEXT_ID);
}

/** Escape hands the focus back to the mark, which must not bring its card straight back. */
let dismissed: HTMLElement | undefined;

export async function glance(mark: HTMLElement): Promise<void> {
  if (shown?.held || mark === shown?.mark || mark === dismissed) return;
  const [card] = await Promise.all([
    prepare(mark).catch(console.warn),
    new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
  ]);
  if (card && mark === wanted && mark.matches(':hover, :focus-visible')) show(mark, card);
}

export default async function toggle(mark: HTMLElement): Promise<void> {
  if (mark === shown?.mark && shown.held) return close();
  const card = await loadLate('the preview', () => prepare(mark));
  // With no definition to show, a term is still a link to the glossary.
  if (!card && mark instanceof HTMLAnchorElement) return location.assign(mark.href);
  if (card && mark === wanted) show(mark, card);
  if (mark !== shown?.mark) return;
  shown.held = true;
  shown.card.querySelector('a')?.removeAttribute('tabindex');
  mark.setAttribute('aria-expanded', 'true');
}

function dismiss(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  wanted = undefined;
  if (shown) {
    // A sheet behind the card stays open.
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
  // A click that ends a selection is someone copying the words.
  if (shown?.card.contains(target as Node) && !getSelection()?.toString()) close();
});
document.addEventListener('pointerover', ({ target }) => {
  clearTimeout(pause);
  const left = shown;
  if (!left || isInside(target) || left.mark.matches(':focus-visible')) return;
  pause = setTimeout(() => shown === left && !left.held && close(), PAUSE_MS);
});
addEventListener('pagehide', close);
