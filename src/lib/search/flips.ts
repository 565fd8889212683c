import type { PageDetails, Passage } from './catalogue';

/** A page as it reads under a table's rulings. `isOwn` tells which of its texts come from those rulings. */
export function underRulings(page: PageDetails, switches: Partial<Record<string, string>> = {}) {
  const flips = page.flips?.filter(({ by, value }) => switches[by] === value) ?? [];
  const [removed, added] = [flips.flatMap((flip) => flip.removed), flips.flatMap((flip) => flip.added)];
  const summary = flips.find((flip) => flip.summary)?.summary;
  return {
    ...page,
    summary: summary ?? page.summary,
    passages: [...added, ...page.passages.filter((_, index) => !removed.includes(index))],
    isOwn: (passage?: Passage) => summary !== undefined || added.some((each) => each === passage),
  };
}
