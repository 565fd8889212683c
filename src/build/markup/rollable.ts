// Which dice in a passage mean exactly what they say. When in doubt, they stay text.
import { parseDice } from '../../lib/dice/notation';

/** Dice with the one that is dropped, or whatever is added to them. A dash with spaces round it may be punctuation, so it ends them. */
const DICE =
  /(?<![\w.,/])\d*d(?:\d+|%)(?:, drop the (?:lowest|highest)(?=[.;)]|$)|(?:(?:[+−–-]| [+−] )(?:\d*d\d+|\d+))*)/gi;

/** The total is worked on, or the dice are not totalled. Such words may also come in the next sentence. */
const WORKED_ON =
  /[×÷*]|\b(drop|discard|re-?roll|multipl|divid|doubl|tripl|halv|explod)|\b(highest|lowest|best|worst|successes|pool)\b/i;

/** The dice are a rate, or one part of a sum. */
const PART_OF_MORE =
  /=|\b(per|apiece|times|twice|half|plus|pluses|minus|minuses|subtract\w*|add(s|ing)?|(for|on) (each|every))\b|\b(each|every) (point|level|die)\b|\b(a|an) (point|level)\b/i;

/** An operator, a price ("1 MP for"), or talk of a die already rolled. */
const BAD_BEFORE = /([+−–/-]|\d \w+ for|\bon the|\b(each|every))\s*$/i;
const BAD_AFTER = /^(\w|[.,]\d|\s*[+−–/-]|\s*x\s*\d|\s+each\b|’s)/i;

/** With no count, as in "that many d10", the number of dice is told in words. */
const ONE_DIE = /\b(a|one|roll)\s+$/i;

/** "1d6–3d6" may be a range. */
const RANGE = /[–-]\d*d/i;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

export interface Span {
  start: number;
  end: number;
}

/** Where a passage has dice that can be rolled as written. `leadIn` is its column's head, or its list's opening. */
export function rollableDice(passage: string, leadIn = ''): Span[] {
  const text = passage.replace(/\s/g, ' ');
  const sentences = [...SENTENCES.segment(text)];
  return [...text.matchAll(DICE)].flatMap(({ 0: dice, index: start }) => {
    const end = start + dice.length;
    const place = sentences.findLastIndex(({ index }) => index <= start);
    const [sentence = '', next = ''] = sentences.slice(place).map(({ segment }) => segment);
    const before = text.slice(0, start);
    const doubtful =
      WORKED_ON.test(`${leadIn} ${sentence.replace(dice, '')} ${next}`) ||
      PART_OF_MORE.test(`${leadIn} ${sentence}`) ||
      BAD_BEFORE.test(before) ||
      BAD_AFTER.test(text.slice(end)) ||
      RANGE.test(dice) ||
      (/^d/i.test(dice) && !ONE_DIE.test(before)) ||
      parseDice(dice).error;
    return doubtful ? [] : [{ start, end }];
  });
}
