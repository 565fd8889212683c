// Parses a query that a chat or email client may have altered.

/** Punctuation that the surrounding sentence can leave on the end of a link. Browsers encode `>` and `"`. */
const CLOSING_MARK = /([.,;:!?)\]}]|%3E|%22)$/i;
const OPENING: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
const MOST_MARKS = 20;

/** Every parameter of a query, even if its `&` arrived as `&amp;` or its name in capitals. */
export function parametersOf(query: string): [name: string, text: string][] {
  return [...new URLSearchParams(query.replace(/&(amp;)+/gi, '&'))].map(([name, text]) => [name.toLowerCase(), text]);
}

/** Whether the query's last mark closes a bracket or a quotation that the query opened. */
function closesPair(mark: string, query: string): boolean {
  const count = (text: string) => query.split(text).length - 1;
  const opening = OPENING[mark];
  return opening ? count(opening) >= count(mark) : mark === '%22' && count(mark) % 2 === 0;
}

/** The parameters, after removing punctuation from the end of the query. */
export function trimmedParametersOf(query: string): [name: string, text: string][] {
  for (let dropped = 0; dropped < MOST_MARKS; dropped++) {
    const [mark] = CLOSING_MARK.exec(query) ?? [];
    if (!mark || closesPair(mark, query)) break;
    query = query.slice(0, -mark.length);
  }
  return parametersOf(query);
}
