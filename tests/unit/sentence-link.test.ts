import { expect, it } from 'vitest';
import { finalAddress } from '../../src/build/redirects';
import { QUOTE_FORMATS } from '../../src/lib/share/quote';
import { findSentences, readSentenceLink, sentenceFragment, sentenceSpans } from '../../src/lib/share/sentence-link';

const SENTENCES = [
  'No.',
  'A spirit’s POW is 3d6+6, unless the table says otherwise.',
  'Nobody knows.',
  'Roll once for each hour that you spend on the plane.',
  'Roll once for each hour of rest, and note the total.',
];
const find = (fragment, sentences = SENTENCES) => findSentences(readSentenceLink(fragment), sentences);

it.each([
  ['pow', SENTENCES[1], '#pow:a-spirits-pow-is-3d6..table-says-otherwise'],
  ['', 'Nobody knows.', '#:nobody-knows'],
  ['pow', '—', '#pow'],
])('under "%s", writes "%s" as %s', (anchor, sentence, fragment) =>
  expect(sentenceFragment(anchor, sentence)).toBe(fragment),
);

it('finds every run of sentences by its own link', () => {
  for (let first = 0; first < SENTENCES.length; first++)
    for (let last = first; last < SENTENCES.length; last++) {
      const passage = SENTENCES.slice(first, last + 1).join(' ');
      // The last two sentences together begin and end as the last one does alone.
      const isAmbiguous = first === 3 && last === 4;
      expect(find(sentenceFragment('a', passage))).toEqual(isAmbiguous ? [4, 4] : [first, last]);
      expect(find(sentenceFragment('a', passage, { inFull: true }))).toEqual([first, last]);
    }
});

it('tells apart, in full, sentences that begin and end alike', () => {
  const twins = ['one', 'two'].map((count) => `If you fail the roll, lose ${count} of your magic points.`);
  expect(find(sentenceFragment('a', twins[1], { inFull: true }), twins)).toEqual([1, 1]);
});

it.each([
  ['#A:Nobody-Knows).', [2, 2]],
  ['#a:unless-the-table-says-otherwise', [1, 1]],
  ['#a:roll-once-for-each-hour..of-the-night', undefined],
  ['#a:body', undefined],
])('finds %s at %j', (fragment, found) => expect(find(fragment)).toEqual(found));

it.each(['#a', '#a:', '#a:~:text=b', '#character=a'])('reads %s as no link to a sentence', (fragment) =>
  expect(readSentenceLink(fragment)).toBeUndefined(),
);

it.each(Object.keys(QUOTE_FORMATS))('passes through %s unchanged', (format) => {
  const url = `https://example.org/a/${sentenceFragment('pow', SENTENCES[1])}`;
  expect(QUOTE_FORMATS[format]({ title: '', lines: [], url })).toContain(url);
});

it('divides a paragraph at its stops, but not at a decimal, an abbreviation or an aside', () => {
  const sentences = ['It is 1.5 m, e.g. A rod.', 'Say “Go.”', '3 is enough. (Or 4.)', 'No stop'];
  const text = `\n${sentences.join(' ')} `;
  expect(sentenceSpans(text).map((span) => text.slice(...span))).toEqual(sentences);
});

it.each([
  [{ '/a/#old': '/a/#new' }, '/a/#new:one..two'],
  [{ '/a/#old': '/b/' }, '/b/#:one..two'],
  [{ '/a/': '/b/' }, '/b/#old:one..two'],
])('follows the redirect %j', (redirects, to) => expect(finalAddress('/a/#old:one..two', redirects)).toBe(to));
