import { stemmer } from 'stemmer';
import { tidy } from '../text/typing';
import { STOP_WORDS, IRREGULAR, UNSTEMMED, VAGUE } from './english';
import { joinNumbers } from './numbers';

const DICE = /\b(\d*)d(\d+)(?: ?([+-]) ?(\d+)\b)?/g;
const WORD = /\d+d\d+(?:[+-]\d+\b)?|[\p{L}\p{N}]+/gu;

/**
 * Splits a text into lower-case words without accents or apostrophes. Dice are one word: `D6 + 2` becomes `1d6+2`.
 * "Magic points" and "hit points" become "mp" and "hp", because both forms are common.
 */
export function wordsOf(text: string): string[] {
  const plain = tidy(text.replaceAll('´', "'"))
    .normalize('NFD')
    .replace(/\p{M}|['’‘`]s\b|['’‘`]|(?<=\d),(?=\d{3})/gu, '')
    .replace(/\b(?:(m)agic|(h)it) points?\b/g, '$1$2p')
    .replace(DICE, (_, count: string, sides: string, sign = '', bonus = '') => `${count || 1}d${sides}${sign}${bonus}`);
  return plain.match(WORD) ?? [];
}

/** Rewrites the endings in which British and American spelling differ to one of the two. */
const normaliseSpelling = (word: string) =>
  word
    .replace(/(?<=..[iy])z(?=e|ing|ation)/, 's')
    .replace(/(?<=...)our(?=$|s$|ed|ing|ite|abl)/, 'or')
    .replace(/shipp/, 'ship')
    .replace(/(?<=fen|licen)c(?=e)/, 's')
    .replace(/(?<=..[tb])re(?=s?$)/, 'er');

function stemOf(word: string): string {
  const regular = IRREGULAR.get(word) ?? IRREGULAR.get(word.replace(/ies$/, 'y').replace(/(?<=....)s$/, '')) ?? word;
  if (UNSTEMMED.test(regular)) return regular.replace(UNSTEMMED, '$1');
  // Short words are mostly abbreviations, which a stemmer would merge.
  const stem = regular.length < 4 || /\d/.test(regular) ? regular : stemmer(normaliseSpelling(regular));
  // The stemmer leaves "-ic" on a short stem, as in "acidic".
  return stem.replace(/(?<=..id)ic$/, '').replace(/y$/, 'i');
}

/** Caches stems, because every keystroke processes the same few pages again. */
const stems = new Map<string, string>();

/** Returns the key that a word is indexed and searched by. All its forms and spellings share one key. */
export function keyOf(word: string): string {
  const key = stems.get(word) ?? stemOf(word);
  stems.set(word, key);
  return key;
}

/** The only words whose key starts with another letter: "went" has the key of "go". */
const INITIAL_CHANGING_WORDS = [...IRREGULAR]
  .flatMap(([form, plain]) => (form[0] === plain[0] ? [] : form))
  .concat('y');

/** The letters that a word with this key can start with. */
export const initialsOf = (key: string) =>
  [key, ...INITIAL_CHANGING_WORDS.filter((word) => keyOf(word) === key)].map((word) => word.charAt(0));

export const significantWords = (text: string) => wordsOf(text).filter((word) => !STOP_WORDS.has(word));

export const indexedWords = (text: string) => significantWords(joinNumbers(text));

export const keysOf = (text: string) => indexedWords(text).map(keyOf);

const VAGUE_KEYS = new Set([...VAGUE].map(keyOf));

export const isVague = (key: string) => VAGUE_KEYS.has(key) || /^\d$/.test(key);
