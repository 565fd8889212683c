// Safari does not shrink the page for its keyboard. It pans a smaller viewport over it, and a readout that sticks to
// the page's top goes out of sight. This has it stick to the top of what can be seen.
const viewport = visualViewport as VisualViewport;

/** Pixels between the readout and a field that was brought out from under it. */
const ROOM_FOR_LABEL = 32;

let lowered: HTMLElement | null | undefined;

/** The pin or sheet that the readout sticks in, if that scrolls by itself. */
function scrollerOf(readout: HTMLElement): Element | undefined {
  const body = readout.closest('.pin-body, .dialog-body');
  return body && getComputedStyle(body).overflowY !== 'visible' ? body : undefined;
}

/** How much is panned out of sight of what the readout sticks in. */
function hiddenAbove(readout: HTMLElement): number {
  const scroller = scrollerOf(readout);
  if (!scroller) return viewport.offsetTop;
  const top = scroller.getBoundingClientRect().top - document.documentElement.getBoundingClientRect().top;
  return Math.max(0, viewport.pageTop - top);
}

function placeReadout(): void {
  lowered?.style.removeProperty('top');
  lowered?.classList.remove('lowered');
  // Someone who has zoomed in pans to see something else.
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

// A scroll may be the reader's own, so it never moves the page.
viewport.addEventListener('scroll', placeReadout);
viewport.addEventListener('resize', showField);
addEventListener('focusin', showField);
addEventListener('input', showField);
showField();

export {};
