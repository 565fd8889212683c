import { describe, expect, test } from 'vitest';
import { open } from '../../support/calculators';
import { CalculatorPage } from '../../support/forms';
import { testLinks, warningsOf } from './links';

const BLANK = { throw: undefined, odds: undefined, result: undefined };

describe('the throw', () => {
  testLinks([
    [
      'throw?drl=4.625&level=3&fluency=80&medium=8&sp=10&one-handed=1&ist=2&overlearnt=1&parameters=3&roll=11',
      { plus: '+13.63', minus: '−6', odds: '9.3%', throw: '10.42', result: 'Failure', cost: '10 SP, 50 IP, 4 s' },
    ],
    [
      'throw?drl=5&level=3&seconds=1/4&roll=13',
      { plus: '+7', minus: '−3', odds: '0.0%', throw: '2', speed: 'Thought' },
    ],
    [
      'throw?drl=5&level=2&one-handed=1&roll=10',
      { odds: '62.5%', throw: '12', result: 'Success', 'lowest-roll': '10 or more' },
    ],
    [
      'throw?drl=8&level=1&one-handed=1&learnt=9/10&target=15&roll=10',
      { throw: '15', result: 'Success', ratio: '3/5' },
    ],
    ['throw?drl=3&level=4&sp=8&ip=24&roll=12', { plus: '+2', odds: '4.6%', throw: '11.2', result: 'Failure' }],
    ['throw?drl=3&level=2&sp=10&roll=9', { plus: '+6', throw: '15' }],
    ['throw?drl=3&level=2&sp=10&extra-sp=old&roll=9', { plus: '+10', odds: '100.0%', throw: '19' }],
    ['throw?drl=6&level=1&seconds=5&cap=14&roll=17', { minus: '−6', odds: '95.4%', throw: '14', result: 'Success' }],
    ['throw?drl=6&level=1&cap=10&roll=17', { odds: '0.0%', throw: '10', result: 'Failure' }],
    ['throw?drl=8&level=1&seconds=1/2&one-handed=1&materials=1/2&roll=11', { minus: '−1', odds: '74.1%', throw: '12' }],
    ['throw?drl=8&level=1&seconds=3/4&one-handed=1&actions=1/2&roll=9', { ratio: '1/4', throw: '5' }],
    ['throw?drl=4,625&level=3&medium=8&roll=11', { plus: '+10.63', minus: '0', throw: '21.63' }],
    ['throw?drl=3&level=2&char-plus=2&char-minus=1&sp-breaks=3&fatigue-breaks=2&learnt=1/2&roll=10', { throw: '2' }],
    ['throw?drl=3&level=2&sp=0&roll=10', { throw: '0', odds: '0.0%', cost: '0 SP, 0 IP, 3 s' }],
    ['throw?drl=5&level=3&medium=4.5&char-plus=0.5&char-minus=1.5&roll=10', { plus: '+12', throw: '20.5' }],
    ['throw?drl=3&level=4&sp=5&ip=24.9&roll=13', { throw: '12', cost: '5 SP, 24.9 IP, 5 s' }],
    ['throw?drl=3&level=4&ip=1,200&roll=13', { ...BLANK, refused: ['ip'] }],
    ['throw?drl=1&level=10&roll=-20', { plus: '−8', throw: '−28' }],
    // 90% needs a roll of 7 to succeed: 7 + 2 + 5 = 14, and +5 costs 21 SP, or 5 by the old table.
    ['throw?drl=3&level=4&wanted=90', { cheapest: '21' }],
    ['throw?drl=3&level=4&wanted=90&extra-sp=old', { cheapest: '5' }],
    ['throw?drl=9&level=4&wanted=90', { cheapest: '0' }],
    ['throw?drl=3&level=4&wanted=90&cap=13', { cheapest: 'Out of reach' }],
  ]);

  test.each([
    ['roll=18', /rolls up/],
    ['roll=3', /rolls down/],
    ['sp=8&ip=24', /back only 4 of the 8 SP/],
    ['ip=30', /5 IP went to waste/],
    ['ip=25.1', /^0.1 IP went to waste/],
    ['sp=10', /2 SP bought nothing: \+2 takes 11 SP/],
    ['seconds=1/2&materials=0', /essential Material/],
    ['cap=13', /13 at most, short of the 14/],
    ['roll=10', /^$/],
  ])('warns of %s', (query, warning) => {
    expect(warningsOf(`throw?drl=3&level=4&${query}`)).toMatch(warning);
  });

  test('says when a failed Throw only rounds up to its target', () => {
    const { results } = open('throw?drl=1.999&level=1&medium=5&roll=7');
    expect(results.find(({ name }) => name === 'throw')).toMatchObject({ text: '11', note: 'just under' });
  });
});

describe('a blank or refused input blanks only what needs it', () => {
  testLinks([
    ['throw?drl=3&level=2', { odds: '83.8%', throw: undefined, result: undefined }],
    ['throw?level=2&ist=1&roll=10', { ...BLANK, plus: undefined, minus: '−1' }],
    ['throw?drl=3&level=11&roll=10', { ...BLANK, refused: ['level'] }],
    ['throw?drl=3&level=2&seconds=1/0&roll=10', { ...BLANK, plus: '+4', minus: undefined, refused: ['seconds'] }],
    ['throw?drl=3&level=2&seconds=0&roll=10', { ...BLANK, refused: ['seconds'] }],
    ['throw?drl=3&level=2&sp=x&roll=10', { ...BLANK, plus: undefined, minus: '0', refused: ['sp'] }],
    ['throw?drl=3&level=2&ist=-1&roll=10', { ...BLANK, plus: '+4', refused: ['ist'] }],
    ['throw?drl=3&level=2&actions=2&roll=10', { ...BLANK, plus: '+4', minus: '0', refused: ['actions'] }],
    ['throw?drl=3&level=2&cap=x&roll=10', { ...BLANK, plus: '+4', refused: ['cap'] }],
    ['throw?drl=3&level=2&target=x&roll=10', { ...BLANK, throw: '14', refused: ['target'] }],
    ['throw?drl=3&level=2&roll=41', { odds: '83.8%', throw: undefined, refused: ['roll'] }],
  ]);
});

describe('the folds', () => {
  function typed(...changes) {
    const cast = new CalculatorPage('throw?drl=9&level=3&sp=7&roll=10');
    for (const [name, text] of changes.flatMap(Object.entries)) cast.type(name, text);
    return cast.editing.values;
  }

  test('leave five common inputs', () => {
    const { calculator } = open('throw');
    const folded = calculator.folds.flatMap(({ inputs }) => inputs);
    const common = Object.keys(calculator.inputs).filter((name) => !folded.includes(name) && name !== 'extra-sp');
    expect(common).toEqual(['drl', 'level', 'fluency', 'medium', 'roll']);
  });

  test('fill their figures and keep every other input', () => {
    const values = typed(
      { harvest: 'both-golden' },
      { festival: '1' },
      { spells: '9' },
      { commands: '1' },
      { capacity: '8' },
      { amount: '35' },
      { step: '10' },
      { 'other-parameters': '2' },
    );
    expect(values).toMatchObject({ medium: '13', overlearnt: '3', parameters: '12', drl: '9', sp: '7', roll: '10' });
  });

  test('empty their figure when it can no longer be worked out', () => {
    expect(typed({ harvest: 'picked' }, { moons: 'x' }).medium).toBeUndefined();
    expect(typed({ spells: '9', capacity: '4' }, { capacity: '' }).overlearnt).toBeUndefined();
    expect(typed({ amount: '35', step: '10' }, { step: 'x' }).parameters).toBeUndefined();
  });

  test('keep their inputs under a figure typed by hand', () => {
    expect(typed({ harvest: 'picked' }, { medium: '7' })).toMatchObject({ medium: '7', harvest: 'picked' });
    expect(typed({ spells: '9', capacity: '4' }, { overlearnt: '1' })).toMatchObject({
      overlearnt: '1',
      spells: '9',
    });
    expect(typed({ amount: '35', step: '10' }, { parameters: '3' })).toMatchObject({
      parameters: '3',
      amount: '35',
    });
  });

  testLinks([
    // 18 − 3 + 2 for the medium; 8 LL over is −4, and four steps are −10.
    ['throw?drl=9&level=3&harvest=picked&spells=9&capacity=1&amount=35&step=10', { plus: '+17', minus: '−14' }],
    ['throw?drl=9&level=3&other-parameters=3', { minus: '−3' }],
    ['throw?drl=9&level=3&harvest=picked&medium=5&amount=35&parameters=1', { plus: '+20', minus: '−1' }],
  ]);
});

describe('a fold that cannot be worked out blanks what needs its figure', () => {
  const cast = 'throw?drl=9&level=3&roll=10';
  testLinks([
    [`${cast}&harvest=picked&moons=x`, { ...BLANK, plus: undefined, minus: '0', refused: ['moons'] }],
    [`${cast}&harvest=x`, { ...BLANK, plus: undefined, refused: ['harvest'] }],
    [`${cast}&spells=9&capacity=-1`, { ...BLANK, plus: '+15', minus: undefined, refused: ['capacity'] }],
    [`${cast}&commands=x`, { ...BLANK, minus: undefined, refused: ['commands'] }],
    [`${cast}&spells=9`, { ...BLANK, minus: undefined }],
    [`${cast}&amount=35&step=0&other-parameters=2`, { ...BLANK, plus: '+15', minus: undefined, refused: ['step'] }],
    [`${cast}&amount=35`, { ...BLANK, minus: undefined }],
    [`${cast}&other-parameters=x`, { ...BLANK, minus: undefined, refused: ['other-parameters'] }],
    [`${cast}&formula=x`, { ...BLANK, minus: undefined, refused: ['formula'] }],
    [`${cast}&formula=first-free&festival=0&moons=0`, { throw: '25' }],
  ]);
});
