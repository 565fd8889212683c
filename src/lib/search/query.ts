import { parseDice } from '../dice/notation';
import { type DiceSum, formatSum } from '../dice/sum';
import { STOP_WORDS } from './english';
import { joinNumbers, NUMBER_WORDS } from './numbers';
import type { Thesaurus } from './thesaurus';
import type { Guess, Vocabulary } from './vocabulary';
import { keyOf, wordsOf } from './words';

export const QUERY_LIMIT = 200;

/** The confidence in each way of interpreting a word. The word as typed has 1. */
const TRUST = { guess: 0.9, otherGuess: 0.7, synonym: 0.65, onlySynonym: 0.85, longerWord: 0.35, otherRole: 0.35 };
const MAX_GUESSES = 4;
/** A guess is dropped if its `doubt` exceeds the best guess's by more than this. */
const DOUBT_MARGIN = 0.3;

/** One word of a query. */
export interface QueryTerm {
  word: string;
  /** The keys that it may mean, each with a confidence up to 1. Empty if the site has no similar word. */
  readings: Map<string, number>;
  /** Set when the typed word was completed or corrected to a word of the site. */
  guessed?: 'completed' | 'corrected';
  /** The corrections that were nearly as likely. */
  rivals?: string[];
}

export interface Query {
  terms: QueryTerm[];
  /**
   * Returns the corrected query, or undefined if no word was corrected. Of several possible corrections, it prefers one
   * whose key satisfies `fits`.
   */
  correction(fits: (key: string) => boolean): string | undefined;
  dice?: DiceSum;
}

function diceIn(text: string): DiceSum | undefined {
  const parsed = parseDice(text.replace(/^\s*roll\b/i, ''));
  return parsed.error === undefined && parsed.value.terms.length > 0 ? parsed.value : undefined;
}

/** Writes dice as the rules do: `3d6kh2` is "3d6 drop lowest". */
function inWords({ terms, bonus }: DiceSum): string {
  const drops = terms.flatMap(({ keep }) => (keep ? `drop ${keep.end === 'highest' ? 'lowest' : 'highest'}` : []));
  return [formatSum({ terms: terms.map((term) => ({ ...term, keep: undefined })), bonus }), ...drops].join(' ');
}

/** Joins "shape change" where the site writes "shapechange". */
function joinCompounds(words: readonly string[], vocabulary: Vocabulary): string[] {
  const isUnknown = (word: string) => !STOP_WORDS.has(word) && !vocabulary.has(keyOf(word));
  const result: string[] = [];
  for (const word of words) {
    const previous = result.at(-1) ?? '';
    const parts = [previous, word];
    // A pair with a stop word is joined only if its second word is unknown: "in stress" is, but "in to" is not.
    const isPair =
      parts.every((part) => /^\D{2,}$/.test(part)) && (!parts.some((part) => STOP_WORDS.has(part)) || isUnknown(word));
    if (isPair && vocabulary.has(keyOf(previous + word))) result[result.length - 1] += word;
    else result.push(word);
  }
  return result;
}

/** Splits "spiritcombat", or a formula such as "DrL6", "2xDrL" or "POWvsPOW", into words of the site. */
function splitCompound(word: string, vocabulary: Vocabulary): string[] | undefined {
  const isWord = (part: string, shortest: number) => part.length >= shortest && vocabulary.has(keyOf(part));
  // An x beside a number is a sign in "POWx3", but a letter in "max3".
  const formulas = [word, word.replace(/x(?=\d)|(?<=\d)x/g, '×')].map((formula) =>
    wordsOf(joinNumbers(formula.replace(/\d+|(?<=.)vs(?=.)/g, ' $& ').replace(/ +/g, ' '))),
  );
  const formula = formulas.find(
    (parts) => parts.length > 1 && parts.every((part) => /\d|^v$/.test(part) || isWord(part, 2)),
  );
  if (formula ?? /\d/.test(word)) return formula;
  const cuts = Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)]);
  return cuts.findLast((parts) => parts.every((part) => isWord(part, 3)) && word.length > 7);
}

function likeliest(guesses: readonly Guess[]): string[] {
  const close = guesses.filter(({ doubt }) => doubt <= (guesses[0]?.doubt ?? 0) + DOUBT_MARGIN);
  const words = close.map(({ word }) => word);
  const keys = words.map(keyOf);
  return words.filter((word, place) => keys.indexOf(keyOf(word)) === place).slice(0, MAX_GUESSES);
}

interface Position {
  /** More of the word may be typed yet. */
  unfinished?: boolean;
  /** The query has no other word to search for, so this one is no misspelt stop word. */
  alone?: boolean;
}

function readWord(
  typed: string,
  { unfinished, alone }: Position,
  vocabulary: Vocabulary,
  thesaurus: Thesaurus,
): QueryTerm[] {
  const readings = new Map<string, number>();
  const read = (key: string, trust: number) => {
    if (vocabulary.has(key) && trust > (readings.get(key) ?? 0)) readings.set(key, trust);
  };
  const readWithSynonyms = (word: string, trust: number) => {
    const own = keyOf(word);
    read(own, trust);
    // A word that the site never uses can mean only its synonyms.
    const share = vocabulary.has(own) ? TRUST.synonym : TRUST.onlySynonym;
    for (const key of thesaurus.meanings(word)) read(key, trust * share);
    // A number may be a multiplier, and a multiplier may be written as a bare number.
    if (/^x?\d+$/.test(own)) read(own.startsWith('x') ? own.slice(1) : `x${own}`, trust * TRUST.otherRole);
  };
  const mayBePrefix = unfinished ? !/^\d+$/.test(typed) : typed.length > 2 && !/\d/.test(typed);
  const longer = mayBePrefix ? likeliest(vocabulary.completions(typed, thesaurus.words)) : [];

  readWithSynonyms(typed, 1);
  if (readings.size > 0 || NUMBER_WORDS.has(typed)) {
    if (unfinished && typed.length > 2) for (const word of longer) read(keyOf(word), TRUST.longerWord);
    // A typo can be a valid form of another word, such as "casing" for "casting".
    const [typo] =
      vocabulary.spells(typed) || thesaurus.words.includes(typed) ? [] : vocabulary.corrections(typed, thesaurus.words);
    if (typo && typo.doubt <= 1) read(keyOf(typo.word), TRUST.otherGuess);
    return [{ word: typed, readings }];
  }

  const corrections = likeliest(
    vocabulary.corrections(typed, thesaurus.words).filter(({ word }) => !alone || !STOP_WORDS.has(word)),
  );
  const [best, ...others] = [...longer, ...corrections];
  if (best === undefined) {
    const parts = splitCompound(typed, vocabulary)?.flatMap((part) => readWord(part, {}, vocabulary, thesaurus));
    return parts?.map((term): QueryTerm => ({ ...term, guessed: 'corrected' })) ?? [{ word: typed, readings }];
  }
  readWithSynonyms(best, TRUST.guess);
  for (const word of others) read(keyOf(word), TRUST.otherGuess);
  return [
    longer.length > 0
      ? { word: typed, readings, guessed: 'completed' }
      : { word: best, readings, guessed: 'corrected', rivals: others },
  ];
}

/** Adds a thesaurus phrase's meanings to each of its words: in "go bad", both words can match "decay". */
function readPhrases(terms: readonly QueryTerm[], thesaurus: Thesaurus): void {
  for (const start of terms.keys()) {
    for (const phrase of [terms.slice(start, start + 2), terms.slice(start, start + 3)]) {
      const meanings = phrase.length > 1 ? thesaurus.meanings(...phrase.map(({ word }) => word)) : [];
      if (meanings.length === 0) continue;
      for (const term of phrase) {
        const literal = [...term.readings].map(([key, trust]) => [key, trust * TRUST.synonym] as const);
        term.readings = new Map([...literal, ...meanings.map((key) => [key, 1] as const)]);
      }
    }
  }
}

/** Parses a query into terms. The last word is treated as unfinished unless a space or punctuation follows it. */
export function readQuery(
  text: string,
  vocabulary: Vocabulary,
  thesaurus: Thesaurus,
  names: readonly string[] = [],
): Query {
  const dice = diceIn(text);
  const words = joinCompounds(wordsOf(joinNumbers(dice ? inWords(dice) : text)), vocabulary);
  const unfinished = !dice && /[\p{L}\p{N}]$/u.test(text);
  const alone = words.filter((word) => !STOP_WORDS.has(word)).length === 1;

  const all = words.flatMap((word, index): QueryTerm[] => {
    // A stop word typed alone may be the start of a word, such as "an" for "ancestor".
    if (STOP_WORDS.has(word) && words.length > 1) return [{ word, readings: new Map() }];
    const terms = readWord(
      word,
      { unfinished: unfinished && index === words.length - 1, alone },
      vocabulary,
      thesaurus,
    );
    // A word of one of the reader's own `names` is no typo.
    return names.includes(word) && terms.some(({ guessed }) => guessed === 'corrected')
      ? [{ word, readings: new Map() }]
      : terms;
  });
  // In "last long" each word is a synonym of the other, and one word on a page must not match both.
  for (const { word, readings } of all) {
    for (const other of all) if (keyOf(other.word) !== keyOf(word)) readings.delete(keyOf(other.word));
  }
  readPhrases(all, thesaurus);
  const significant = all.filter(({ word }) => !STOP_WORDS.has(word) || all.length === 1);
  return {
    terms: [...new Map(significant.map((term) => [keyOf(term.word), term])).values()],
    correction(fits) {
      if (!all.some(({ guessed }) => guessed === 'corrected')) return undefined;
      return all
        .map(({ word, rivals = [] }) => [word, ...rivals].find((rival) => fits(keyOf(rival))) ?? word)
        .join(' ');
    },
    dice,
  };
}
