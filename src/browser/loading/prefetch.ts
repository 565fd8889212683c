// Browsers that have speculation rules fetch the likeliest next pages ahead, unless the reader is saving data.

/** A rule's related rules and the next one, and the first results of a search that has settled. */
const LIKELY = '#related-rules+* a,[rel=next],.settled .hit:nth-child(-n+3) a';

/** The build adds this text's hash to every page's Content Security Policy. */
export const SPECULATION_RULES = `{"prefetch":[{"where":{"selector_matches":"${LIKELY}"},"eagerness":"immediate"}]}`;

export function prefetchLikelyPages(): void {
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'speculationrules', text: SPECULATION_RULES }),
  );
}
