import { describe, expect, it } from 'vitest';
import { indexed } from '../../../src/build/search/pagefind';
import { keyOf, keysOf, wordsOf } from '../../../src/lib/search/words';

describe('words', () => {
  it.each([
    ['Aldalië', ['aldalie']],
    ['Khazâd-Valga', ['khazad', 'valga']],
    ['the shaman’s fetch', ['the', 'shaman', 'fetch']],
    ['DON’T pay?', ['dont', 'pay']],
    ['1,600 silver', ['1600', 'silver']],
    ['MP 3D6 + 6.', ['mp', '3d6+6']],
    ['d20', ['1d20']],
    ['2d6−2', ['2d6-2']],
    ['1d6+1d6', ['1d6', '1d6']],
    ['ＩＰ', ['ip']],
    ['?!', []],
  ])('reads %s', (text, words) => expect(wordsOf(text)).toEqual(words));

  it.each([
    ['defence', 'defense'],
    ['favour', 'favors'],
    ['memorise', 'memorizing'],
    ['metres', 'meter'],
    ['worshipper', 'worshipers'],
    ['discorporate', 'discorporation'],
    ['paid', 'pays'],
    ['broken', 'breaks'],
    ['2nd', 'second'],
    ['six', '6'],
    ['forty', '40'],
    ['media', 'medium'],
    ['rarities', 'rarity'],
    ['druidic', 'druids'],
  ])('gives %s and %s one key', (a, b) => expect(keyOf(a)).toBe(keyOf(b)));

  it.each([
    ['ruling', 'rule'],
    ['os', 'o'],
    ['animal', 'anima'],
    ['3d6', '3d6+6'],
  ])('keeps %s and %s apart', (a, b) => expect(keyOf(a)).not.toBe(keyOf(b)));

  it.each([
    ['Twenty-one', ['21']],
    ['sixteen hundred', ['1600']],
    ['POW × 3%', ['pow', 'x3']],
    ['POW*3', ['pow', 'x3']],
    ['POW times three', ['pow', 'x3']],
    ['2 x DrL', ['x2', 'drl']],
    ['max 3', ['maximum', '3']],
    ['× 2/3', ['2', '3']],
    ['3 × 2d6', ['x3', '2d6']],
  ])('reads the number in %s', (text, keys) => expect(keysOf(text)).toEqual(keys));

  it('drops the words that only make a question', () => {
    expect(keysOf('How do I find a spirit?')).toEqual(['find', 'spirit']);
  });

  it('gives Pagefind no key that starts another', () => {
    const keys = ['ir', 'iron', '3d6', '3d6+6', '3d6-6', '3d66'].map(indexed);
    expect(keys.filter((key) => keys.filter((other) => other.startsWith(key)).length > 1)).toEqual([]);
    expect(keys.join('')).toMatch(/^[a-z\d]+$/);
  });
});
