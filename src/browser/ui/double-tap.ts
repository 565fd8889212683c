// Makes a double tap act once, by briefly putting an invisible cover over whatever the first tap opened or moved.
// Controls that count every tap, such as steppers and Roll, are excluded.
import { element } from './element';

const DOUBLE_TAP_MS = 400;
/** How far a second tap strays from the first, in pixels. */
const REACH = 22;

const ACTS_ONCE = '[data-once] :is(button, summary):not(.stepper *, .roll *, .pad *), .toast button';

/** Covers the position of `tap`, or the whole window if it is omitted. */
export function absorbSecondTap(tap?: MouseEvent): void {
  const cover = element('span', { class: 'tap-cover' });
  const place = tap ? `left: ${tap.clientX - REACH}px; top: ${tap.clientY - REACH}px; padding: ${REACH}px` : 'inset: 0';
  cover.style.cssText = `position: fixed; z-index: 9; touch-action: manipulation; -webkit-tap-highlight-color: transparent; ${place}`;
  // Prevents a change of focus. The click handler also stops phones from redirecting the tap to a nearby control.
  cover.onmousedown = cover.onclick = (event: Event) => event.preventDefault();
  // Everything outside an open modal dialog is inert.
  const attachCover = () => (document.querySelector('dialog:modal') ?? document.body).append(cover);
  const dialogObserver = new MutationObserver(attachCover);
  dialogObserver.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  attachCover();
  setTimeout(() => (dialogObserver.disconnect(), cover.remove()), DOUBLE_TAP_MS);
}

// A click from the keyboard has no `detail`.
addEventListener(
  'click',
  (tap) => tap.detail && (tap.target as Element).closest(ACTS_ONCE) && absorbSecondTap(tap),
  true,
);
