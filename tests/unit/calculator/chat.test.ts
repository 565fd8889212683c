import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculate } from '../../../src/lib/api/calculate';
import { chatQuote } from '../../../src/lib/calculator/chat';
import { isSiteRolled } from '../../../src/lib/calculator/editing';
import { formatQuery } from '../../../src/lib/calculator/query';
import { DECLARATIONS } from '../../../src/lib/systems';
import { QUOTE_FORMATS } from '../../../src/lib/share/quote';
import { anySteps, CalculatorPage } from '../../support/forms';

const PAGE = 'https://example.org/tools/x/';
const at = (link) => new CalculatorPage(link);

function copy({ calculator, answer, editing }, format = 'Plain text') {
  return QUOTE_FORMATS[format](chatQuote({ calculator, values: answer.values, outcome: answer, editing }, PAGE));
}
const linkedQuery = (text) => text.split('\n').at(-1).slice(PAGE.length);

describe('the site has rolled', () => {
  const rolled = () => at('dice?dice=2d6').roll('faces', [3, 4]);
  const fight = () => at('spirit-combat?mp=90&enemy=90').roll('faces', () => 1);

  it.each([
    ['a whole roll', true, rolled],
    ['a roll beside a later edit', true, () => rolled().type('target', '7')],
    ['a fresh roll over a link’s', true, () => at('dice?dice=2d6&faces=1,1').roll('faces', [3, 4])],
    ['every round of a fight', true, () => fight().roll('faces', () => 1)],
    ['a link’s dice', false, () => at('dice?dice=2d6&faces=3,4')],
    ['a roll that was typed over', false, () => rolled().type('faces', '3, 6')],
    ['tapped dice', false, () => rolled().tap('faces', 6, 6)],
    ['the rest of a tapped roll', false, () => at('dice?dice=2d6').tap('faces', 6).roll('faces', [4])],
    ['a die that was taken back and rolled again', false, () => rolled().takeBack('faces').roll('faces', [6])],
    ['a roll that Undo picked from two', false, () => rolled().roll('faces', [1, 1]).undo()],
    [
      'a fight with a round replayed',
      false,
      () =>
        fight()
          .roll('faces', () => 1)
          .stepBack('faces')
          .roll('faces', () => 1),
    ],
  ])('%s: %s', (_, expected, page) => expect(isSiteRolled(page().editing, 'faces')).toBe(expected));

  it('a total, until it is typed', () => {
    const page = at('throw?drl=4&level=2').roll('roll', () => 4);
    expect(isSiteRolled(page.editing, 'roll')).toBe(true);
    expect(isSiteRolled(page.type('roll', '18').editing, 'roll')).toBe(false);
  });
  it('only the dice that it was asked for', () => {
    expect(copy(rolled().type('dice', '2d6+1'))).toContain('(rolled by the site)');
    expect(copy(rolled().type('dice', '2d20'))).toContain('(typed)');
    expect(copy(rolled().type('dice', '3d20').roll('faces', [9]))).toContain('(typed)');
  });
});

describe('a result in chat', () => {
  it('is what was tried, how it came out, and a link', () => {
    expect(copy(at('dice?dice=2d6%2B1').roll('faces', [3, 6]), 'Discord').split('\n')).toEqual([
      '**Dice** · Dice 2d6+1',
      '> Faces 3, 6 (rolled by the site) → Total: 10 · Average: 8',
      `<${PAGE}?dice=2d6%2B1&faces=3,+6>`,
    ]);
  });
  it.each([
    ['dice?dice=2d6&total=9', 'Total 9 (typed) → Total: 9 · Average: 7'],
    ['dice?dice=2d6&faces=9,9', 'Average: 7 · Faces is refused'],
    ['dice?dice=', 'No result yet'],
    [`dice?dice=31d2&faces=${Array(31).fill(2)}`, 'Faces: 31 dice (typed) → Total: 62 · Average: 46.5'],
  ])('says how %s came out', (link, line) => expect(copy(at(link)).split('\n')[1]).toBe(line));

  // Both sides miss on 99, so such a fight goes on for as long as is wanted.
  const stalemate = (rounds) =>
    at(
      `spirit-combat?mp=14&enemy=12&faces=${Array(2 * rounds)
        .fill(99)
        .join(', ')}`,
    );

  it('writes the faces without spaces where only that fits', () => {
    // 560 faces take 2,238 characters with spaces, and 1,679 without.
    const text = copy(stalemate(280));
    expect(linkedQuery(text)).toBe(`?mp=14&enemy=12&faces=${Array(560).fill(99)}`);
    expect(text.split('\n')).toHaveLength(3);
  });
  it('leaves out dice that cannot fit, and says so', () => {
    const text = copy(stalemate(400));
    expect(text).toContain('800 dice (typed)');
    expect(text).toContain('has the inputs, but not the dice');
    expect(linkedQuery(text)).toBe('?mp=14&enemy=12');
  });
  it('links to the empty calculator when its inputs cannot fit either, and says so', () => {
    const text = copy(at(`supplication?attitude=neutral&faces=3,4&request=${'霊'.repeat(300)}`));
    expect(text).toContain('Negotiation');
    expect(text).toContain('opens the empty calculator');
    expect(linkedQuery(text)).toMatch(/^\?[a-z]+=$/);
  });

  it.each([...DECLARATIONS])(
    'of %s is two lines and a link to the same answer, after any edits',
    (name, { example }) => {
      const property = fc.property(anySteps, (steps) => {
        const page = steps.reduce((form, step) => form.take(step), at(name + formatQuery(example)));
        const text = copy(page);
        expect(text.split('\n')).toHaveLength(3);
        expect(calculate(name, linkedQuery(text)).results).toEqual(calculate(name, page.answer.values).results);
        if (process.env.SHOW) console.log(text);
      });
      fc.assert(property, { seed: 1, numRuns: 5 });
    },
  );
});
