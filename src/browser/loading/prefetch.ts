// Browsers that have speculation rules fetch the likeliest next pages ahead, unless the reader is saving data.

/** A rule's related rules and the next one, and the first results of a search that has settled. */
const LIKELY = '#related-rules+* a,[rel=next],.settled .hit:nth-child(-n+3) a';

/** The build adds this text's hash to every page's Content Security Policy. */
export const SPECULATION_RULES = `{"prefetch":[{"where":{"selector_matches":"${LIKELY}"},"eagerness":"immediate"}]}`;

/** Someone who leaves sooner than this has had their answer, and needs no other page. */
const GLANCE_MS = 3000;

/** Starts once the reader stays or scrolls. A scroll may be a jump to a calculator, whose own files must come first. */
export function prefetchLikelyPages(): void {
  const rules = Object.assign(document.createElement('script'), { type: 'speculationrules', text: SPECULATION_RULES });
  const start = () => rules.isConnected || document.head.append(rules);
  setTimeout(start, GLANCE_MS);
  if (!document.querySelector('astro-island')) addEventListener('scroll', start);
}
