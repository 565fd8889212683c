// Finds the dice in a passage that can be rolled exactly as written. Doubtful cases are left as text.
import { parseDice } from '../../lib/dice/notation';

/** Dice notation with an optional drop or added terms. A spaced dash may be punctuation, so it ends the match. */
const DICE =
  /(?<![\w.,/])\d*d(?:\d+|%)(?:, drop the (?:lowest|highest)(?=[.;)]|$)|(?:(?:[+−–-]| [+−] )(?:\d*d\d+|\d+))*)/gi;

/** Words that change the total or use the dice individually. They also count in the following sentence. */
const MODIFIED_ROLL =
  /[×÷*]|\b(drop|discard|re-?roll|multipl|divid|doubl|tripl|halv|explod)|\b(highest|lowest|best|worst|successes|pool)\b/i;

/** Words that make the dice a rate or one part of a sum. */
const PART_OF_FORMULA =
  /=|\b(per|apiece|times|twice|half|plus|pluses|minus|minuses|subtract\w*|add(s|ing)?|(for|on) (each|every))\b|\b(each|every) (point|level|die)\b|\b(a|an) (point|level)\b/i;

/** Matches an operator, a price ("1 MP for") or a reference to a die already rolled, just before the dice. */
const BAD_BEFORE = /([+−–/-]|\d \w+ for|\bon the|\b(each|every))\s*$/i;
const BAD_AFTER = /^(\w|[.,]\d|\s*[+−–/-]|\s*x\s*\d|\s+each\b|’s)/i;

/** Dice with no count mean one die only after these words. In "that many d10" the count is in the prose. */
const ONE_DIE = /\b(a|one|roll)\s+$/i;

/** "1d6–3d6" may be a range. */
const RANGE = /[–-]\d*d/i;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

export interface Span {
  start: number;
  end: number;
}

/** Returns the spans of rollable dice. `leadIn` is the column heading or the sentence that introduces the list. */
export function rollableDice(passage: string, leadIn = ''): Span[] {
  const text = passage.replace(/\s/g, ' ');
  const sentences = [...SENTENCES.segment(text)];
  return [...text.matchAll(DICE)].flatMap(({ 0: dice, index: start }) => {
    const end = start + dice.length;
    const sentenceIndex = sentences.findLastIndex(({ index }) => index <= start);
    const [sentence = '', next = ''] = sentences.slice(sentenceIndex).map(({ segment }) => segment);
    const before = text.slice(0, start);
    const doubtful =
      MODIFIED_ROLL.test(`${leadIn} ${sentence.replace(dice, '')} ${next}`) ||
      PART_OF_FORMULA.test(`${leadIn} ${sentence}`) ||
      BAD_BEFORE.test(before) ||
      BAD_AFTER.test(text.slice(end)) ||
      RANGE.test(dice) ||
      (/^d/i.test(dice) && !ONE_DIE.test(before)) ||
      parseDice(dice).error;
    return doubtful ? [] : [{ start, end }];
  });
}
