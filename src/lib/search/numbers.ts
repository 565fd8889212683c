const UNITS = 'zero one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** The value of each number that is written as one word. */
export const NUMBER_WORDS = new Map([
  ...[...UNITS, ...TEENS].map((word, value) => [word, value] as const),
  ...TENS.map((word, place) => [word, 20 + 10 * place] as const),
  ['hundred', 100],
]);

const SMALL_NUMBER = `(\\d+|${[...UNITS, ...TEENS].join('|')})`;
const TENS_AND_UNITS = new RegExp(`\\b(${TENS.join('|')})[ -]?(${UNITS.slice(1).join('|')})\\b`, 'gi');
const HUNDREDS = new RegExp(`\\b${SMALL_NUMBER} hundred\\b`, 'gi');
const FACTOR_AFTER = new RegExp(`(?:[×*]|\\bx|\\btimes) ?${SMALL_NUMBER}\\b(?![./]\\d)`, 'gi');
const FACTOR_BEFORE = /(?<![./+−-])\b(\d+) ?(?:[×*]|x\b)/gi;

const valueOf = (word: string) => NUMBER_WORDS.get(word.toLowerCase()) ?? Number(word);

/**
 * Makes one word of a number that is written as several. "Ninety-six" becomes `96`, and the multiplier of `POW × 3` or
 * `3 × POW` becomes `x3`, which is far rarer than `3`.
 */
export const joinNumbers = (text: string) =>
  text
    .replace(TENS_AND_UNITS, (_, tens: string, units: string) => String(valueOf(tens) + valueOf(units)))
    .replace(HUNDREDS, (_, count: string) => String(100 * valueOf(count)))
    .replace(FACTOR_AFTER, (_, factor: string) => ` x${valueOf(factor)}`)
    .replace(FACTOR_BEFORE, 'x$1 ');
