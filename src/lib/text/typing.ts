/** What was read from typed text, or why it could not be. Text that `isUnderstood` is refused for its meaning. */
export type Parsed<T> = { value: T; error?: undefined } | { error: string; isUnderstood?: boolean };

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

/** Splits a sum such as `60+9` or `12 − 3` into its signed terms. A single number is one term. */
export const termsOfSum = (typed: string) => tidy(typed).split(/(?<=[\d%]) ?(?=[+-])/);

/** One letter added, dropped or changed, or two neighbours swapped. */
export function isOneSlip(typed: string, key: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === key[at]) at++;
  const [a, b] = [typed.slice(at), key.slice(at)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}
