// No input outlasts its moment in a calculator.
import * as fc from 'fast-check';
import { describe, expect, it, test } from 'vitest';
import { toQuery } from '../../../src/lib/calculator/link';
import { toRemember, toRememberOfLink } from '../../../src/lib/calculator/opening';
import { DECLARATIONS } from '../../../src/lib/systems';
import { open } from '../../support/calculators';
import { anySteps, CalculatorPage, visible } from '../../support/forms';

const at = (link, arrival) => new CalculatorPage(link, { fromInside: true, ...arrival });
const labels = (form) => form.overrides.map(({ label }) => label);

/** A fresh form that is given only the inputs of these lifetimes. */
function freshAnswer(form, lifetimes, more = {}) {
  const { inputs } = form.calculator;
  const kept = Object.entries(form.filled).filter(
    ([name]) => inputs[name].ruling || lifetimes.includes(inputs[name].lasts),
  );
  return visible(open(form.name + toQuery(form.calculator, { ...Object.fromEntries(kept), ...more })));
}

describe.each([...DECLARATIONS])('%s', (tool, { inputs, target, example }) => {
  const afterAnything = (check) =>
    fc.assert(
      fc.property(anySteps, fc.nat(), (steps, pick) => {
        const form = at(`${tool}?${new URLSearchParams(example)}`);
        for (const step of steps) form.take(step);
        check(form, pick);
      }),
      { seed: 16, numRuns: 20 },
    );

  test('after New attempt answers as a fresh form with the same character and target', () =>
    afterAnything((form) => {
      const fresh = freshAnswer(form, ['character', 'target']);
      expect(visible(form.newAttempt().answer)).toEqual(fresh);
    }));

  const [roll] = Object.keys(inputs).filter((name) => ['faces', 'total'].includes(inputs[name].control.kind));
  // A fight's Roll goes on with the same attempt.
  test.runIf(roll && tool !== 'spirit-combat')(
    'after two more rolls answers as a fresh form with the last of them',
    () =>
      afterAnything((form) => {
        const before = form.editing;
        // The first may only finish a roll that was begun, and the second takes what was typed for it.
        for (const face of [1, 2, 1]) form.roll(roll, () => face);
        fc.pre(form.editing !== before && !form.answer.fields[roll].hidden && !form.answer.refused.includes(roll));
        expect(visible(form.answer)).toEqual(freshAnswer(form, ['character', 'target'], { [roll]: form.filled[roll] }));
      }),
  );

  test.runIf(target)('after another target answers as a fresh form with the same character', () =>
    afterAnything((form, pick) => {
      const others = inputs[target.input].control.options.filter(({ value }) => value !== form.filled[target.input]);
      const { value } = others[pick % others.length];
      fc.pre([target.input, ...target.otherwise].some((name) => form.filled[name]));
      const fresh = freshAnswer(form, ['character'], { [target.input]: value });
      expect(visible(form.choose(target.input, value).answer)).toEqual(fresh);
    }),
  );
});

describe('a pad', () => {
  it.each(['newAttempt', 'clear'])('keeps no mis-tapped die after %s', (button) => {
    expect(at('throw?drl=4&level=4').tap('roll', 1)[button]().tap('roll', 4, 4, 5).filled.roll).toBe('13');
  });
  it('shows no result for half a roll, and a link resumes it', () => {
    const cast = at('throw?drl=4&level=4&roll=12').tap('roll', 4, 4);
    expect([cast.shown.throw, cast.answer.refused]).toEqual([undefined, []]);
    expect(at(`throw${toQuery(cast.calculator, cast.filled)}`).tap('roll', 5).filled.roll).toBe('13');
  });
  it('takes back the last die of a total, finished or not', () => {
    expect(at('throw?drl=4&level=4').tap('roll', 1).takeBack('roll').tap('roll', 4, 4, 5).filled.roll).toBe('13');
    expect(at('throw?drl=4&level=4').tap('roll', 4, 4, 1).takeBack('roll').tap('roll', 5).filled.roll).toBe('13');
  });
  it('takes back the tens or the units of a d100', () => {
    expect(at('worship?worshippers=40').tap('roll', 9).takeBack('roll').tap('roll', 3, 4).filled.roll).toBe('34');
    expect(at('worship?worshippers=40').tap('roll', 3, 9).takeBack('roll').tap('roll', 4).filled.roll).toBe('34');
    expect(at('worship?worshippers=40').tap('roll', 0, 0).takeBack('roll').tap('roll', 7).filled.roll).toBe('7');
  });
  it.each(['takeBack', 'stepBack'])('leaves the round before when %s takes a mis-tapped tens', (button) => {
    const fight = at('spirit-combat?mp=14&enemy=9&faces=10,3,99').tap('faces', 5)[button]('faces');
    expect([fight.filled.faces, fight.shown['enemy-now']]).toEqual(['10, 3, 99', '6']);
  });
  it('starts a new d100 with its first tap', () => {
    const roller = at('dice?dice=1d100&faces=50').tap('faces', 3);
    expect([roller.shown.total, roller.tap('faces', 4).shown.total]).toEqual([undefined, '34']);
  });
});

describe('a helper', () => {
  it('leaves the result blank when it loses its figure', () => {
    const cast = at('throw?drl=4&level=4&roll=12').type('overlearnt', '6').type('spells', '9').type('capacity', '8');
    expect([cast.filled.overlearnt, cast.shown.throw]).toEqual(['1', '15']);
    expect([cast.type('capacity', '').filled.overlearnt, cast.shown.throw]).toEqual([undefined, undefined]);
  });
  it('does the same for a medium', () => {
    const cast = at('throw?drl=9&level=4&roll=12&medium=8').choose('harvest', 'sickle').type('moons', '1');
    expect(cast.filled.medium).toBe('2');
    expect([cast.type('moons', 'x').filled.medium, cast.shown.throw]).toEqual([undefined, undefined]);
  });
});

describe('another target', () => {
  it('does not take the dice of a spirit of one’s own, even on a later visit', () => {
    const own = at('rarity?dice=2d6%2B4&rarity=rare&skill=69');
    const later = at('rarity', { remembered: toRemember(own.calculator, own.filled) });
    expect([own, later].map((search) => search.choose('spirit', 'hellion').shown.difficulty)).toEqual(['60', '60']);
  });
  it('says what it ended, which Put back and Undo both restore', () => {
    const chosen = () => at('rarity?spirit=ghost&vicinity=2&roll=30').choose('spirit', 'power');
    expect([chosen().shown.difficulty, chosen().editing.ended.label]).toEqual(['9', 'Vicinity 2']);
    expect(chosen().putBack().filled).toEqual({ spirit: 'power', vicinity: '2' });
    expect(chosen().undo().filled).toEqual({ spirit: 'ghost', vicinity: '2', roll: '30' });
  });
  it('is not what a first choice is, so that keeps what was entered ahead of it', () => {
    expect(at('rarity?vicinity=2&roll=30').choose('spirit', 'power').filled).toMatchObject({
      vicinity: '2',
      roll: '30',
    });
  });
});

describe('the next roll', () => {
  it('is not raised by the last one’s debt', () => {
    const asked = at('supplication?attitude=neutral').roll('faces', [3, 4]).choose('debt', '1');
    expect(asked.roll('faces', [3, 4]).shown.reaction).toBe('Negotiation');
  });
  it('is not of a broken debt', () => {
    expect(at('debt?tier=minor&faces=4').choose('reneged', '1').roll('faces', [3]).shown.owed).toBeUndefined();
  });
  it('ends SP that were underpaid for the last roll, and keeps those typed for this one', () => {
    const cast = at('throw?drl=4&level=2&sp=1&roll=12');
    expect([cast.roll('roll', [4, 4, 4]).shown.throw, cast.editing.ended.label]).toEqual(['18', 'SP spent 1']);
    expect(cast.type('sp', '1').roll('roll', [4, 4, 4]).shown.throw).toBe('6');
    expect(cast.roll('roll', [4, 4, 4]).shown.throw).toBe('18');
  });
  it('ends only its own answers if it answers another', () => {
    const search = at('rarity?spirit=ghost&skill=60&mp=5&roll=40&found-faces=1,1,1,1').roll('found-faces', () => 2);
    expect([search.shown['found-mp'], search.filled.mp, search.filled.roll]).toEqual(['8', '5', '40']);
  });
});

describe('a Rune’s name', () => {
  const node = (removals) =>
    [...Array(removals)].reduce((form) => form.takeBack('rolls'), at('node?rolls=6,9,4&names=Dragonewt'));
  it.each([3, 2])('goes with its Rune when %i dice are taken back', (removals) => {
    expect(node(removals).filled.names).toBeUndefined();
  });
  it('leaves the next subrune unnamed', () => expect(node(3).tap('rolls', 1, 8, 2).shown.runes).toMatch(/subrune$/));
  it('stays while a later die is corrected', () =>
    expect(node(1).tap('rolls', 1).shown.runes).toBe('Dragonewt, Beast'));
});

describe('a lead', () => {
  const found = at('rarity?spirit=ghost&skill=62&roll=30&found-mp=9');
  it('brings the remembered character, and not the last enemy', () => {
    expect(found.follow('Fight it', '?mp=15&fetch=10&enemy=25').filled).toEqual({ mp: '15', fetch: '10', enemy: '9' });
    expect(at('rarity?spirit=ghost&skill=62&roll=00').follow('If it attacks', '?mp=15&enemy=25').filled).toEqual({
      mp: '15',
    });
  });
  it('is not filled where it speaks for a default or a blank', () => {
    const cast = at('instress?drl=4').follow('Cast a spell', '?drl=9&fluency=70&sp-breaks=2');
    expect(cast.filled).toEqual({ drl: '4', fluency: '70' });
    expect(at('pool?ritual=demon&pool=6&successes=4').follow('Banish it', '?pool=6').filled).toEqual({
      ritual: 'banish',
    });
  });
});

it('remembers the reader’s own character when a link’s target is edited', () => {
  const remembered = (values) =>
    toRememberOfLink(DECLARATIONS.get('spirit-combat'), { mp: '8', enemy: '9' }, values, '?mp=15&enemy=25&fetch=10');
  expect(remembered({ mp: '8', enemy: '11' })).toBe('?mp=15&enemy=11&fetch=10');
  expect(remembered({ mp: '7', enemy: '9' })).toBe('?mp=7&enemy=25');
});

describe('beside the result', () => {
  it.each([
    ['rarity?spirit=power&skill=60&mp=5&vicinity=2&wanted=50&hours=3', ['Vicinity 2']],
    ['rarity?spirit=hellion&dice=2d6%2B4', ['Its MP dice 2d6+4']],
    ['rarity?dice=2d6%2B4&rarity=rare', []],
    ['throw?drl=4&level=2&sp=1&char-plus=2&sp-breaks=1', ['SP spent 1', 'SP break points 1']],
    ['throw?drl=4&level=2&sp=3', []],
    ['throw?drl=7&level=3&amount=35&step=10&parameters=10', ['Total minus 10']],
    ['supplication?attitude=neutral&total=7&debt=1', ['Take a debt']],
    ['pool?ritual=banish&pool=6&difficulty=5', ['Difficulty 5']],
  ])('%s shows %j', (link, wanted) => expect(labels(at(link))).toEqual(wanted));

  it('drops a value in one tap, and a helper’s inputs with its figure', () => {
    const cast = at('throw?drl=7&level=3&amount=35&step=10&parameters=10');
    expect(cast.offer(cast.overrides[0]).filled).toEqual({ drl: '7', level: '3' });
  });
});
