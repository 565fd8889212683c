/** What was read from typed text, or a sentence that says why it could not be. */
export type Parsed<T> = { value: T; error?: undefined } | { error: string };

/** Evens out what keyboards and pasting do to the same characters: case, dashes, spaces, full-width digits, ½. */
export function tidy(text: string): string {
  if (/^[a-z\d.,-]*$/.test(text)) return text;
  return text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[²³¹⁰-⁹]/g, '^$&')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}
