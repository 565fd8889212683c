import { describe, expect, test } from 'vitest';
import { markDice } from '../../../src/build/markup/dice';
import { marked } from './marked';

const rolled = (html) => [...marked(markDice, html).matchAll(/data-feature="dice">(.*?)</g)].map(([, dice]) => dice);

test('dice become a button, and keep the full stop on their line', () => {
  expect(marked(markDice, '<p>Wait 1d6 hours, then roll <b>1d100</b> or 3d6+6.</p>')).toBe(
    '<p>Wait <button class="dice" data-feature="dice">1d6</button> hours, then roll ' +
      '<b><button class="dice" data-feature="dice">1d100</button></b> or ' +
      '<span class="unbroken"><button class="dice" data-feature="dice">3d6+6</button>.</span></p>',
  );
});

test.each([
  ['No Krarshtide has less than 2d6+12 magic points, and the Bad Man’s POW is 10d6 every time.', ['2d6+12', '10d6']],
  [
    'Roll for your forfeit: 1d6 for a minor spirit, 2d6 for a Greater Spirit or 3d6 for a demon.',
    ['1d6', '2d6', '3d6'],
  ],
  ['If the ancestor has POW 20, roll 1d6−1d6+20 for the fetch’s, which gives 15 to 25.', ['1d6−1d6+20']],
  ['Each side that succeeds drains 1d3 MP from its opponent.', ['1d3']],
  ['Roll 1d6: 1 toe, 2–3 finger, 4–5 eye, 6 hand.', ['1d6']],
  ['Roll here again with a d6, and pick a subrune of that element', ['d6']],
  ['With the true name, roll with favour: 3d6, drop the lowest.', ['3d6, drop the lowest']],
  ['It has 3d6 + 6 MP.', ['3d6 + 6']],
  ['Take 2d6-1, 2d6−1 or 2d6–1 damage.', ['2d6-1', '2d6−1', '2d6–1']],
])('rolls: %s', (sentence, dice) => expect(rolled(`<p>${sentence}</p>`)).toEqual(dice));

describe('a tap never gives a wrong number', () => {
  test.each([
    '3 per d6 of POW',
    'Usually has 1d6 POW for each point of its spell.',
    'It loses MP: 1d6 per point of the spell.',
    'Roll 1d6 for each MP and add them up.',
    'Lets you spend 1 MP for 1d6 against a disease spirit’s POW.',
    'Adds 3d6 pseudo-INT to the fetch.',
    'Roll 4d6, drop the lowest two.',
    'Roll 3d6, drop the lowest. Double it.',
    'Roll 3d6. Drop the highest.',
    '<strong>Roll 1d6</strong> and multiply by 10.',
    'Roll 3d6, add your pluses, then subtract your minuses.',
    'Roll 1d6+6 at Intensity 1, and add 6 more for every Intensity above that.',
    'For 1d6+6 MP the base is 3 + 6 = 9.',
    'Roll 5d10 and count the successes.',
    'Roll that many d10.',
    'Roll your d10s.',
    'It lasts 1d6×10 minutes.',
    'It lasts 1d6x10 minutes.',
    'It has 1d6 + POW points.',
    'It has POW − 1d6 points.',
    'It has 1d6<b>+6</b> points.',
    'It has 1d6+1,000 points.',
    'It does 1d6–3d6 damage.',
    'It does 1d6/2 damage.',
    'It does 500d6 damage.',
  ])('stays text: %s', (sentence) => expect(rolled(`<p>${sentence}</p>`)).toEqual([]));

  test.each([
    ['an example', '<div class="example"><p>She rolls 1d6 and gets a 5.</p></div>'],
    ['a formula', '<div class="formula"><p>1d6</p></div>'],
    ['a link', '<p><a href="/tools/dice/">Roll 1d6</a></p>'],
    ['a page that rolls up or down', '<ol><li>Roll 3d6 for R.</li></ol><p>You may be told to roll up.</p>'],
    ['a list of rates', '<p>It costs, for each level:</p> <ul><li>1d6 fatigue</li></ul>'],
    ['a rate under a ruling', '<p><span class="ruled">1d6<a href="#ruling-rate">ruling</a></span> per level</p>'],
  ])('stays text in %s', (_, html) => expect(rolled(html)).toEqual([]));

  test('a cell is read under its column’s head', () => {
    const head = '<thead><tr><th>1d8</th><th>Cost per level</th><th>POW</th></tr></thead>';
    expect(rolled(`<table>${head}<tbody><tr><th>1</th><td>1d4</td><td>1d6</td></tr></tbody></table>`)).toEqual(['1d6']);
  });
});
