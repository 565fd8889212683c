import { stemmer } from 'stemmer';
import { tidy } from '../lib/typing';
import { FILLERS, IRREGULAR, UNSTEMMED, VAGUE } from './english';

const DICE = /\b(\d*)d(\d+)(?: ?([+-]) ?(\d+)\b)?/g;
const WORD = /\d+d\d+(?:[+-]\d+\b)?|[\p{L}\p{N}]+/gu;

/** The words of a text, in lower case and without accents or apostrophes. Dice are one word: `D6 + 2` is `1d6+2`. */
export function wordsOf(text: string): string[] {
  const plain = tidy(text.replaceAll('´', "'"))
    .normalize('NFD')
    .replace(/\p{M}|['’‘`]s\b|['’‘`]|(?<=\d),(?=\d{3})/gu, '')
    .replace(DICE, (_, count: string, sides: string, sign = '', bonus = '') => `${count || 1}d${sides}${sign}${bonus}`);
  return plain.match(WORD) ?? [];
}

/** Rewrites the endings in which British and American spelling differ to one of the two. */
const oneSpelling = (word: string) =>
  word
    .replace(/(?<=..[iy])z(?=e|ing|ation)/, 's')
    .replace(/(?<=...)our(?=$|s$|ed|ing|ite|abl)/, 'or')
    .replace(/shipp/, 'ship')
    .replace(/(?<=fen|licen)c(?=e)/, 's')
    .replace(/(?<=..[tb])re(?=s?$)/, 'er');

function stemOf(word: string): string {
  const regular = IRREGULAR.get(word) ?? IRREGULAR.get(word.replace(/ies$/, 'y').replace(/(?<=....)s$/, '')) ?? word;
  if (UNSTEMMED.test(regular)) return regular.replace(UNSTEMMED, '$1');
  // Short words are mostly abbreviations, which a stemmer would run together.
  const stem = regular.length < 4 || /\d/.test(regular) ? regular : stemmer(oneSpelling(regular));
  return stem.replace(/y$/, 'i');
}

/** Every keystroke reads the same few pages again. */
const stems = new Map<string, string>();

/** What a word is indexed and sought by: the same for all its forms and spellings. */
export function keyOf(word: string): string {
  const key = stems.get(word) ?? stemOf(word);
  stems.set(word, key);
  return key;
}

export const tellingWords = (text: string) => wordsOf(text).filter((word) => !FILLERS.has(word));

export const keysOf = (text: string) => tellingWords(text).map(keyOf);

const VAGUE_KEYS = new Set([...VAGUE].map(keyOf));

export const isVague = (key: string) => VAGUE_KEYS.has(key) || /^\d$/.test(key);

/**
 * A key as Pagefind holds it. Pagefind drops signs, and matches every longer word that starts alike ("ir" finds
 * "iron"), so signs become letters and a closing mark that no word has keeps the match whole.
 */
export const indexed = (key: string) => `${key.replace('+', 'p').replace('-', 'm')}qz`;
