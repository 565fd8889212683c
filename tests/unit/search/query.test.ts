import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IRREGULAR } from '../../../src/lib/search/english';
import { readQuery } from '../../../src/lib/search/query';
import { Thesaurus } from '../../../src/lib/search/thesaurus';
import { Vocabulary } from '../../../src/lib/search/vocabulary';
import { keyOf } from '../../../src/lib/search/words';

const vocabulary = new Vocabulary([
  'combat cost discorporation drl fetch fetish ghost hellion instress midnight mistletoe shapechange spirit summons',
  '3 3d6 3d6+6 6 96 change drop highest iron ir lowest maximum pow shape versus x2 x3',
  'instance',
]);
const thesaurus = new Thesaurus([
  ['price', 'cost'],
  ['leave body', keyOf('discorporation')],
]);
const read = (text) => readQuery(text, vocabulary, thesaurus);
const keys = (text) => read(text).terms.map(({ readings }) => [...readings.keys()]);

describe('a query', () => {
  it.each([
    ['helion', 'hellion'],
    ['misletoe', 'mistletoe'],
    ['missletow', 'mistletoe'],
    ['discorperation', 'discorporation'],
    ['gohst', 'ghost'],
    ['midnite', 'midnight'],
    ['waht is a fettish ', 'what is a fetish'],
    ['spiritcombat', 'spirit combat'],
    ['DrL6', 'drl 6'],
    ['POWx3', 'pow x3'],
    ['2xDrL', 'x2 drl'],
    ['max3', 'max 3'],
    ['POWvsPOW', 'pow vs pow'],
    ['hrllipn', 'hellion'],
    ['dsicorporayins', 'discorporation'],
    ['somones', 'summons'],
    ['somones fetch', 'someones fetch'],
  ])('corrects %s to %s', (typed, correction) => expect(read(typed).correction(() => true)).toBe(correction));

  it.each(['hellion', 'Hellions?', 'discorp', 'shape change'])('reports no correction of %s', (typed) => {
    expect(read(typed).correction(() => true)).toBeUndefined();
    expect(keys(typed)[0]).toHaveLength(1);
  });

  it.each(['zzqxv', 'insurance', '4d6+6'])('has no reading for %s', (typed) => expect(keys(typed)).toEqual([[]]));

  it('names the correction that the results bear out', () => {
    expect(read('fetsh').correction((key) => key === 'fetish')).toBe('fetish');
    expect(read('fetsh').correction((key) => key === 'fetch')).toBe('fetch');
  });

  it('completes an unfinished word in every likely way', () => {
    expect(keys('fet')).toEqual([['fetch', 'fetish']]);
  });

  it('suspects a slip in a form that the site does not use', () => {
    const { readings } = readQuery('casing', new Vocabulary(['casting', 'case']), thesaurus).terms[0];
    expect([...readings.keys()]).toEqual(['case', 'cast']);
  });

  it('takes an abbreviation as it stands', () => {
    expect(keys('IR')).toEqual([['ir']]);
  });

  it('joins what the site writes as one word', () => {
    expect(keys('in stress')).toEqual([['instress']]);
    expect(read('shape change').terms.map(({ word }) => word)).toEqual(['shapechange']);
  });

  it('trusts a synonym less than the word itself', () => {
    const trust = (text) => read(text).terms[0].readings.get('cost');
    expect(trust('price')).toBeGreaterThan(0);
    expect(trust('price')).toBeLessThan(trust('cost'));
  });

  it('corrects a slip in a synonym', () => expect(keys('pryce ')).toEqual([['cost']]));

  it('reads a phrase in any of its forms, but only in its order', () => {
    expect(keys('leaving bodies ').flat()).toContain(keyOf('discorporation'));
    expect(keys('body leave ').flat()).not.toContain(keyOf('discorporation'));
  });

  it.each(['3d6+6', '3D6 + 6', '3d6 6', 'roll 3d6+6'])('reads %s as dice', (typed) => {
    expect(read(typed).dice).toEqual({ terms: [{ count: 3, sides: 6, sign: 1 }], bonus: 6 });
    expect(keys(typed)).toEqual([['3d6+6']]);
  });

  it.each([
    ['3d6 drop lowest', '3d6 drop lowest'],
    ['3d6kh2', '3d6 drop lowest'],
    ['3d6dh1', '3d6 drop highest'],
  ])('searches for the dice %s as %s', (typed, words) => {
    expect(read(typed).terms.map(({ word }) => word)).toEqual(words.split(' '));
  });

  it('reads a number in words as its digits', () => {
    expect(keys('six')).toEqual([['6']]);
    expect(keys('ninety six')).toEqual([['96']]);
  });

  it('does not correct a number that the site lacks', () => {
    expect(read('sixteen').terms).toEqual([{ word: 'sixteen', readings: new Map() }]);
  });

  it('matches a multiplier with its bare number, and the reverse', () => {
    expect(keys('× 3')).toEqual([['x3', '3']]);
    expect(keys('3')).toEqual([['3', 'x3']]);
  });

  it('trusts a synonym more when the site lacks the typed word', () => {
    const trust = (words) => readQuery('price', new Vocabulary([words]), thesaurus).terms[0].readings.get('cost');
    expect(trust('cost')).toBeGreaterThan(trust('cost price'));
  });

  it('does not take a bare number for dice', () => expect(read('6').dice).toBeUndefined());

  it('only ever asks the index for the site’s own words', () => {
    const sound = (text) =>
      keys(text)
        .flat()
        .every((key) => vocabulary.has(key));
    fc.assert(fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem()), sound), { seed: 4 });
  });
});

describe('a vocabulary', () => {
  it('has the key of its word, even one that starts with another letter', () => {
    expect(new Vocabulary(['went']).has('go')).toBe(true);
    expect(new Vocabulary(['went']).has('went')).toBe(false);
    const lost = [...IRREGULAR.keys(), 'y', 'years'].filter((word) => !new Vocabulary([word]).has(keyOf(word)));
    expect(lost).toEqual([]);
  });
});
