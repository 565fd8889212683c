import { describe, expect, it } from 'vitest';
import { open } from '../../support/calculators';
import { CalculatorPage } from '../../support/forms';

describe('the Summoning calculators', () => {
  it.each([
    [
      'pool?pool=6&difficulty=3&faces=10,7,1,4,6,9',
      { odds: '59.2%', botch: '3.1%', successes: '4', result: 'Success' },
    ],
    ['pool?pool=1&difficulty=2', { odds: '10.0%', botch: '10.0%', successes: undefined }],
    ['pool?pool=1&difficulty=3', { odds: '0.0%' }],
    ['pool?pool=2&faces=7,1', { odds: undefined, botch: '11.0%', successes: '1' }],
    ['pool?pool=6&ritual=demon&successes=2', { odds: '59.2%', result: 'Failure' }],
    ['pool?pool=1&ritual=banish', { odds: '10.0%' }],
    ['pool?pool=1&ritual=elemental&essence=1', { odds: '40.0%' }],

    [
      'beast?pool=6&control=2&group=exact&successes=5&words=7',
      { difficulty: '3', odds: '59.2%', minutes: '90 min', command: '3' },
    ],
    [
      'beast?pool=8&control=4&group=one&successes=12&words=2',
      { difficulty: '2', odds: '91.6%', minutes: '15 min', command: '3' },
    ],
    [
      'beast?control=1&group=any&successes=2',
      { difficulty: '2', odds: undefined, minutes: '120 min', command: undefined },
    ],
    ['beast?control=5&successes=2', { difficulty: '3', minutes: undefined, result: 'Failure' }],
    ['beast?control=1&words=1', { command: '1' }],
    ['beast?control=1&words=5', { command: '1' }],
    ['beast?control=4&words=3&intelligence=5', { command: '3' }],
    ['beast?control=4&words=4&intelligence=0', { command: '4' }],
    ['beast?control=3&order=Go and find my lost boots, please', { command: '4' }],
    ['beast?control=3&words=1&command-pool=1&essence=2', { 'command-odds': '10.0%', range: '2 miles' }],

    ['mortal?pool=7&willpower=4&essence=1&distance=1', { resist: '5', odds: '41.1%' }],
    ['mortal?pool=9&willpower=6&essence=2&exalt=1', { resist: '10', odds: '15.1%' }],
    ['mortal?willpower=6&essence=2', { resist: '8', odds: undefined }],
    ['mortal?successes=5', { successes: '5', compulsion: undefined }],
    ['mortal?successes=2&resist-successes=3', { net: '0', compulsion: 'None' }],
    ['mortal?successes=4&resist-successes=1&distance=1', { net: '2', compulsion: 'Strong' }],
    ['mortal?successes=6&resist-successes=1&exalt=1', { net: '3', compulsion: 'Reckless' }],
    ['mortal?successes=7&willpower=1&essence=1&resist-faces=10,1', { net: '5', compulsion: 'Absolute' }],

    ['demon-research?pool=8&essence=5', { needed: '25', weeks: '12.3' }],
    ['demon-research?pool=8&essence=5&safe=1&research=threshold', { needed: '50', weeks: '68.3' }],
    ['demon-research?pool=1&essence=2', { needed: '4', weeks: '20' }],
    ['demon-research?pool=1&essence=2&research=threshold', { weeks: '40' }],
    ['demon-research?pool=1&essence=2&progress=2', { weeks: '10' }],
    ['demon-research?essence=5&progress=6&successes=7', { weeks: undefined, total: '13' }],
    ['demon-research?essence=5&progress=6&successes=7&research=threshold', { total: '9' }],
    ['demon-research?essence=5&progress=6&successes=4', { total: '6', result: 'Failure' }],

    [
      'ghost?charisma=3&occult=3&rites=1&sacrifice=animal&years=250',
      { pool: '8', difficulty: '4', odds: '58.0%', uninvited: undefined },
    ],
    [
      'ghost?charisma=2&occult=1&shadowland=1&successes=1',
      { pool: '3', difficulty: '3', odds: '19.0%', uninvited: '6–10' },
    ],
    ['ghost?charisma=2&occult=1&successes=1', { difficulty: '4', uninvited: '0' }],
    ['ghost?charisma=2&occult=3&shadowland=1&successes=1', { difficulty: '1', uninvited: '0' }],
    ['ghost?charisma=2&occult=0&kin=1&sacrifice=human&years=99', { pool: '5', difficulty: '5' }],
    ['ghost?occult=2&years=1,000', { pool: undefined, difficulty: '13' }],
    ['ghost?occult=5&essence=3', { difficulty: '5' }],

    ['beckon?pool=6&essence=3&virtue=2', { odds: '37.9%' }],
    ['beckon?essence=3&successes=2', { odds: undefined, spirit: 'Stays away' }],
    ['beckon?essence=3&successes=3', { result: 'Success', spirit: undefined }],
    ['beckon?essence=3&successes=3&virtue=2&virtue-faces=7,1', { spirit: 'Appears' }],
    ['beckon?essence=3&successes=3&virtue-successes=0', { spirit: 'Stays away' }],
  ])('answer %s', (link, shown) => {
    expect(open(link)).toMatchObject({ shown, refused: [], impossible: undefined });
  });

  it.each([
    ['pool?pool=51&difficulty=1', 'pool', { odds: undefined, botch: undefined }],
    ['pool?pool=1&difficulty=0', 'difficulty', { odds: undefined, botch: '10.0%' }],
    ['beast?control=3&group=herd&words=1', 'group', { difficulty: undefined, command: '2' }],
    ['beast?control=3&words=0', 'words', { difficulty: '1', command: undefined }],
    ['beast?control=3&words=5&order=sit', 'words', { command: undefined }],
    ['beast?control=3&order=!', 'order', { command: undefined }],
    ['mortal?pool=7&willpower=4&essence=1&distance=3', 'distance', { resist: '5', odds: undefined }],
    ['demon-research?pool=8&essence=5&research=some', 'research', { needed: '25', weeks: undefined }],
    ['ghost?charisma=2&occult=3&years=-1', 'years', { pool: '5', difficulty: undefined, odds: undefined }],
    ['ghost?charisma=2&occult=3&years=200&essence=3', 'essence', { pool: '5', difficulty: undefined }],
    ['beckon?pool=6&essence=3&virtue=many', 'virtue', { odds: undefined }],
  ])('refuse %s', (link, input, shown) => {
    expect(open(link)).toMatchObject({ shown, refused: [input] });
  });

  it.each(['pool?pool=6&difficulty=3', 'beast?pool=6&control=3', 'ghost?charisma=2&occult=3'])(
    'leave out what cannot apply before the roll: %s',
    (link) => {
      expect(open(link).results.filter(({ text }) => !text)).toEqual([]);
    },
  );

  it('say when research can never finish', () => {
    expect(open('demon-research?pool=2&essence=5')).toMatchObject({
      impossible: expect.stringContaining('never'),
      shown: { needed: '25', weeks: undefined, odds: undefined },
    });
  });

  it('give a readable figure for the slowest research that can finish', () => {
    // Only ten 10s count, one week in 10^10, and 40 such weeks are needed.
    expect(open('demon-research?pool=10&essence=20&safe=1').shown.weeks).toBe('400,000,000,000');
  });

  it('carry research into the next week, until it is done', () => {
    const { leads } = open('demon-research?pool=8&essence=5&safe=1&progress=6&successes=7');
    expect(leads[0].values).toEqual({ pool: '8', essence: '5', safe: '1', progress: '13' });
    expect(open('demon-research?essence=5&progress=20&successes=5').leads).toEqual([]);
  });

  it('lead an order to its own roll', () => {
    const { shown } = new CalculatorPage('beast?control=3&words=1&command-pool=1').follow('Roll the command');
    expect(shown).toMatchObject({ command: '2', 'command-odds': '10.0%', odds: undefined });
  });

  it('set a ritual’s difficulty from its preset, and keep the pool', () => {
    const opened = open('pool').calculator.presets.map(
      ({ label }) => new CalculatorPage('pool?pool=4&difficulty=9').preset(label).answer,
    );
    expect(opened.map(({ fields }) => [fields.pool.value, fields.difficulty.value])).toEqual([
      [4, 3],
      [4, 2],
      [4, 3],
    ]);
    expect(opened[2].listings[1].items.map(({ text }) => text).join(' ')).toMatch(
      /Resources 3.*week.*season.*day and a night/,
    );
  });
});

it('the hardest order to a beast can still be rolled', () => {
  const order = new CalculatorPage('beast?pool=6&control=20&words=200&intelligence=0').follow('Roll the command');
  expect(order.type('command-pool', '1').type('faces', '10').shown.result).toBe('Failure');
});
