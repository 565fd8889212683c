// Safari's on-screen keyboard pans the visual viewport instead of resizing the page, which moves the sticky readout out
// of view. This keeps the readout at the top of the visible area.
const viewport = visualViewport as VisualViewport;

/** The gap, in pixels, left above a field that is scrolled out from under the readout. */
const ROOM_FOR_LABEL = 32;

let lowered: HTMLElement | null | undefined;

/** The pin or dialog body that contains the readout, if it is a scroll container. */
function scrollerOf(readout: HTMLElement): Element | undefined {
  const body = readout.closest('.pin-body, .dialog-body');
  return body && getComputedStyle(body).overflowY !== 'visible' ? body : undefined;
}

/** How many pixels of the readout's scroll container are above the visual viewport. */
function hiddenAbove(readout: HTMLElement): number {
  const scroller = scrollerOf(readout);
  if (!scroller) return viewport.offsetTop;
  const top = scroller.getBoundingClientRect().top - document.documentElement.getBoundingClientRect().top;
  return Math.max(0, viewport.pageTop - top);
}

function placeReadout(): void {
  lowered?.style.removeProperty('top');
  lowered?.classList.remove('lowered');
  // Panning while zoomed in is deliberate, so the readout is left alone.
  const isPanned = viewport.offsetTop > 0 && viewport.scale < 1.01;
  lowered = isPanned ? document.activeElement?.closest('.calculator')?.querySelector<HTMLElement>('.readout') : null;
  lowered?.style.setProperty('top', `${hiddenAbove(lowered)}px`);
  lowered?.classList.add('lowered');
}

function showField(): void {
  placeReadout();
  if (!lowered || !document.activeElement?.matches('input')) return;
  const field = document.activeElement.getBoundingClientRect();
  const readout = lowered.getBoundingClientRect();
  const isCovered = field.top < readout.bottom && field.right > readout.left;
  if (isCovered) (scrollerOf(lowered) ?? window).scrollBy(0, field.top - readout.bottom - ROOM_FOR_LABEL);
}

// The reader may be the one scrolling, so this handler moves only the readout, never the page.
viewport.addEventListener('scroll', placeReadout);
viewport.addEventListener('resize', showField);
addEventListener('focusin', showField);
addEventListener('input', showField);
showField();

export {};
