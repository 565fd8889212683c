const ELLIPSIS = '…';

/** Where the text may be cut, best first. Each pattern matches the longest start that ends in such a place. */
const BOUNDARIES = [/^.*(?:[.!?][”’)]?(?=\s)|\S(?=\n| · ))/s, /^.*[^\s,;:·](?=[,;:]?\s)/s];

/**
 * The text in at most `most` characters, which must be 2 or more. It is cut after a sentence or a word, unless that would
 * lose over half of the room, and an ellipsis marks the cut.
 */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = text.slice(0, most - 1);
  const kept = BOUNDARIES.map((boundary) => boundary.exec(start)?.[0] ?? '').find(({ length }) => length >= most / 2);
  return kept ? `${kept} ${ELLIPSIS}` : start.replace(/[\ud800-\udbff]$/, '') + ELLIPSIS;
}
