import { describe, expect, it } from 'vitest';
import { open } from '../../support/calculators';

/** Each calculator with a pool of three dice, and the traits that make it. */
const THREE_DICE = [
  ['pool?pool=3&difficulty=2', 'Charisma + Occult'],
  ['beast?pool=3&control=4', 'Charisma + Occult'],
  ['mortal?pool=3&willpower=2&essence=1', 'Manipulation + Occult'],
  ['demon-research?pool=3&essence=2', 'Intelligence + Occult'],
  ['ghost?charisma=1&occult=2', 'Charisma + Occult'],
  ['beckon?pool=3&essence=2&virtue=2', 'Charisma + Performance'],
];

describe.each(THREE_DICE)('the roll of %s', (link, traits) => {
  it.each(['faces=10,7,1', 'faces=0 7 1', 'successes=3', 'faces=10,7,1&successes=3', 'faces=10&successes=3'])(
    'takes %s',
    (roll) => {
      expect(open(`${link}&${roll}`)).toMatchObject({
        shown: { successes: '3' },
        refused: [],
        fields: { faces: { awaited: false } },
      });
    },
  );

  it.each([
    ['faces=10,7,1&successes=2', 'successes', /faces give 3 successes, not 2/],
    ['faces=10,10&successes=3', 'successes', /faces give 4 successes, not 3/],
    ['faces=1,2,3,4', 'faces', /takes 3 dice/],
    ['faces=11,2,3&successes=1', 'faces', /1 to 10/],
    ['faces=7,7,7&successes=-1', 'successes', /whole number/],
  ])('refuses %s, with the cause', (roll, input, cause) => {
    const { shown, refused, fields } = open(`${link}&${roll}`);
    expect([shown.successes, refused, shown.botch]).toEqual([undefined, [input], '9.1%']);
    expect(fields[input].error).toMatch(cause);
  });

  it('waits for the next die', () => {
    const { shown, refused, fields } = open(`${link}&faces=10,7`);
    expect([shown.successes, refused, fields.faces.awaited]).toEqual([undefined, [], true]);
  });

  it('flags a botch, and only a botch', () => {
    const headline = (faces) =>
      open(`${link}&faces=${faces}`)
        .results.filter(({ main }) => main)
        .map(({ text }) => text);
    expect(headline('1,2,6')).toContain('Botch');
    expect(headline('2,2,6')).not.toContain('Botch');
    expect(headline('1,1,7')).not.toContain('Botch');
  });

  it.each([
    [0, /shows a 1/],
    [7, /more successes than 3 dice/],
  ])('warns about a count of %i', (successes, warning) => {
    expect(open(`${link}&successes=${successes}`).warnings.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(warning),
    );
  });

  it('states its traits and cost', () => {
    const { text } = open(link).listings.find(({ title }) => title === 'Traits and cost').items[0];
    expect(text).toContain(traits);
    expect(text).toContain('3 motes');
  });
});
