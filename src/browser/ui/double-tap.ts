// The one way to make a double tap act once: for a moment, an unseen cover lies under the finger, over whatever the first
// tap has opened, uncovered or moved there. Controls that count every tap, such as steppers and Roll, do not ask for it.
import { element } from './element';

const DOUBLE_TAP_MS = 400;
/** How far a second tap strays from the first, in pixels. */
const REACH = 22;

const ACTS_ONCE = '[data-once] :is(button, summary):not(.stepper *, .roll *, .pad *), .toast button';

/** Covers the place of a tap or, where that is not known, the whole window. */
export function absorbSecondTap(tap?: MouseEvent): void {
  const cover = element('span', { class: 'tap-cover' });
  const place = tap ? `left: ${tap.clientX - REACH}px; top: ${tap.clientY - REACH}px; padding: ${REACH}px` : 'inset: 0';
  cover.style.cssText = `position: fixed; z-index: 9; touch-action: manipulation; -webkit-tap-highlight-color: transparent; ${place}`;
  // The focus stays where it is. The click handler keeps a phone from steering the tap to a control nearby.
  cover.onmousedown = cover.onclick = (event: Event) => event.preventDefault();
  // Everything outside an open sheet is inert.
  const lay = () => (document.querySelector('dialog:modal') ?? document.body).append(cover);
  const sheets = new MutationObserver(lay);
  sheets.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  lay();
  setTimeout(() => (sheets.disconnect(), cover.remove()), DOUBLE_TAP_MS);
}

// A click from the keyboard has no `detail`.
addEventListener(
  'click',
  (tap) => tap.detail && (tap.target as Element).closest(ACTS_ONCE) && absorbSecondTap(tap),
  true,
);
