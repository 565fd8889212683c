/**
 * Loads the fallbacks that some browsers need for the on-screen keyboard and for printing folds. The page works without
 * them, so a failure is ignored.
 */
export function loadFallbacks(): void {
  const viewport = visualViewport as VisualViewport;
  viewport.onresize = viewport.onscroll = () =>
    viewport.offsetTop && import('../calculator/follow-keyboard').catch(() => {});
  if (!CSS.supports('selector(::details-content)')) import('../../browser/ui/print-folds').catch(() => {});
}
