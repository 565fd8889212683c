/**
 * Fetches what a page with folds and fields needs in some browsers only.
 * The reader asked for neither, and the page works without them, so a failure passes in silence.
 */
export function loadFallbacks(): void {
  const viewport = visualViewport as VisualViewport;
  viewport.onresize = viewport.onscroll = () =>
    viewport.offsetTop && import('../calculator/follow-keyboard').catch(() => {});
  if (!CSS.supports('selector(::details-content)')) import('../../browser/ui/print-folds').catch(() => {});
}
