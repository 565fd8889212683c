import { useLayoutEffect } from 'preact/hooks';
import { draftOf, setDraft } from '../../browser/store/drafts';

const DRAFT = 'screen scroll';

/** The screen is drawn too late for the browser to scroll it, so this returns to where it was left, or to the anchor. */
export function useScrollKept(hasAppeared: boolean): void {
  useLayoutEffect(() => {
    if (!hasAppeared) return undefined;
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const left = visit?.type === 'navigate' ? undefined : draftOf<{ top: number }>(DRAFT);
    if (left) scrollTo(0, left.top);
    else document.getElementById(location.hash.slice(1))?.scrollIntoView();
    const keep = () => setDraft(DRAFT, { top: scrollY });
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, [hasAppeared]);
}
