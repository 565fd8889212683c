const VOWELS = 'aeiouy';
const SOUND_ALIKE = [VOWELS, 'ckq', 'csz', 'gj', 'fv', 'mn'];
const COMMON_TYPO_COST = 0.6;
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm';
/** The cost of hitting the key beside the right one. */
export const NEXT_KEY_COST = 0.75;

const soundAlike = (a: string, b: string) =>
  a === b || SOUND_ALIKE.some((letters) => letters.includes(a) && letters.includes(b));

function substitutionCost(a: string, b: string, nextKeyCost: number): number {
  if (soundAlike(a, b)) return a === b ? 0 : COMMON_TYPO_COST;
  return KEYBOARD.includes(a + b) || KEYBOARD.includes(b + a) ? nextKeyCost : 1;
}

function gapCost(word: string, index: number): number {
  const letter = word.charAt(index);
  if (letter === word[index - 1]) return 0.4;
  return `${VOWELS}h`.includes(letter) ? 0.8 : 1;
}

/** Edit distance in which common typos cost less than 1: doubled letters, similar sounds and transpositions. */
export function editDistance(typed: string, word: string, nextKeyCost = 1): number {
  const width = word.length + 1;
  const costs = new Float32Array((typed.length + 1) * width);
  const at = (row: number, column: number) => (row < 0 || column < 0 ? Infinity : (costs[row * width + column] ?? 0));
  for (let row = 0; row <= typed.length; row++) {
    for (let column = row === 0 ? 1 : 0; column < width; column++) {
      const swapped = typed[row - 1] === word[column - 2] && typed[row - 2] === word[column - 1];
      costs[row * width + column] = Math.min(
        at(row - 1, column) + gapCost(typed, row - 1),
        at(row, column - 1) + gapCost(word, column - 1),
        at(row - 1, column - 1) + substitutionCost(typed.charAt(row - 1), word.charAt(column - 1), nextKeyCost),
        swapped ? at(row - 2, column - 2) + COMMON_TYPO_COST : Infinity,
      );
    }
  }
  // People seldom get the first letter wrong.
  return at(typed.length, word.length) + (soundAlike(typed.charAt(0), word.charAt(0)) ? 0 : 0.35);
}

/** Respells a word phonetically, so that "midnight" and "midnite" are equal. */
export const phoneticSpelling = (word: string) =>
  word
    .replace(/ight/g, 'ite')
    .replace(/ph/g, 'f')
    .replace(/(ti|s?si)on/g, 'shun')
    .replace(/(?<=s)tle/g, 'el')
    .replace(/(?<=.s)t(?=en)/g, 's')
    .replace(/ck/g, 'k')
    .replace(/^wr/, 'r');

/** The maximum edit distance for a correction. Short words get less, because they resemble many others. */
export function editsAllowed(typed: string): number {
  if (typed.length < 3 || /\d/.test(typed)) return 0;
  return [0.85, 1.05, 1.25, 1.45, 1.85, 2.05][typed.length - 3] ?? 2.45;
}
