// Calculators used as at a table: corrected, rolled again and left.
import { describe, expect, it } from 'vitest';
import { describeAnswer, describeOutcome } from '../../../src/lib/calculator/reports';
import { toRemember } from '../../../src/lib/calculator/opening';
import { leadValues } from '../../../src/lib/calculator/rulings';
import { open } from '../../support/calculators';
import { CalculatorPage } from '../../support/forms';
import { ANCESTOR_PICKS } from '../../../src/lib/binding/switches';

const at = (link, arrival) => new CalculatorPage(link, arrival);

describe('an edit erases nothing', () => {
  it('keeps a Rune’s name while its node is finished', () => {
    const node = at('node?rolls=6 9').type('names', 'Dragonewt');
    expect(node.type('rolls', '6 9 4').shown.runes).toBe('Dragonewt, Plant');
  });
  it('keeps the good dice of a roll with a bad one', () => {
    // All three: a subrune of Sky, then 11 on the Power d10.
    const node = at('node?rolls=7 8 4 11');
    expect(node.answer.fields.rolls).toMatchObject({ rolled: { length: 3 }, unfit: [11] });
    expect(node.roll('rolls', [5, 1]).shown.runes).toBe('Sky subrune, Life, Beast');
    expect(node.undo().filled.rolls).toBe('7 8 4 11');
  });
  it.each([
    ['medium=4', 'festival', '1', '16'],
    ['overlearnt=3', 'commands', '1', '10'],
    ['parameters=3', 'formula', 'first-free', '9'],
    ['parameters=3', 'amount', '35', '9'],
  ])('keeps a typed %s while its helper has no figure', (typed, input, text, thrown) => {
    const cast = at(`throw?drl=4&level=4&roll=8&${typed}`);
    expect(cast.type(input, text).shown.throw).toBe(thrown);
    expect(cast.type(input, '').shown.throw).toBe(thrown);
  });
  it('gives back the figure that a helper replaced on an undo', () => {
    const helped = () => at('throw?drl=4&level=4&overlearnt=1').type('spells', '11').type('capacity', '8');
    expect(helped().filled.overlearnt).toBe('3');
    expect(helped().type('capacity', '6').undo().filled.overlearnt).toBe('1');
  });
  it('marks a helper that a typed figure overrules, and offers its figure', () => {
    const cast = at('throw?drl=4&level=4&spells=11&capacity=8').type('overlearnt', '0');
    expect([cast.shown.minus, cast.answer.fields.spells.uncounted]).toEqual(['0', true]);
    expect(cast.takeOffer('overlearnt').shown.minus).toBe('−2');
  });
  it('counts faces again once they fit', () => {
    const pool = at('pool?pool=6&difficulty=3').type('faces', '10 7 1 4 6 9 8 2');
    expect([pool.answer.refused, pool.shown.successes]).toEqual([['faces'], undefined]);
    expect(pool.type('pool', '8').shown.successes).toBe('5');
    expect(pool.type('pool', '9').type('pool', '8').shown.successes).toBe('5');
  });
  it.each([
    ['supplication?attitude=neutral&faces=3,4', 'attitude', 'favour', 'neutral', 'total', '7'],
    ['debt?tier=greater&faces=4,6&sub=5', 'tier', 'minor', 'greater', 'part', /^eye|an eye/i],
    ['ghost?charisma=1&occult=1&faces=7,10', 'rites', '1', '0', 'successes', '3'],
  ])('%s survives a change of %s', (link, input, there, back, result, text) => {
    expect(at(link).type(input, there).type(input, back).shown[result]).toMatch(text);
  });
  it('gives the same ancestor after a flip and a flip back', () => {
    const link = 'ancestor?intensity=3&roll=2&faces=1+1+2+3+5+6+5+3+4';
    const flipped = at(link).type('ancestor-picks', 'two');
    expect(flipped.shown.picks).toBe('2');
    expect(flipped.type('ancestor-picks', 'per-intensity').answer.listings).toEqual(open(link).listings);
  });
  it('keeps a debt that was ticked before the roll', () => {
    expect(at('supplication?attitude=neutral&debt=1').roll('faces', [1, 2]).shown.reaction).toBe('Negotiation');
  });
  it.each([
    ['pool?pool=2&difficulty=1&faces=7,7', 'successes', '1', 'successes', '1'],
    ['supplication?attitude=neutral&faces=3,4', 'total', '12', 'reaction', 'Transcendence'],
    ['ghost?charisma=3&occult=3&years=900', 'essence', '2', 'pool', '6'],
  ])('%s refuses a contradicting %s, with a way out', (link, input, text, result, wanted) => {
    const form = at(link).type(input, text);
    expect(form.answer.refused).toEqual([input]);
    expect([form.takeOffer(input).shown[result], form.answer.refused]).toEqual([wanted, []]);
  });
});

describe('an undo', () => {
  it('leaves what was typed since', () => {
    const search = at('rarity?spirit=ghost&skill=60&mp=5').clear().type('skill', '70');
    expect(search.undo().filled).toMatchObject({ spirit: 'ghost', skill: '70', mp: '5' });
  });
  it('goes back through a double tap on Roll', () => {
    expect(at('dice?dice=1d6&faces=4').roll('faces', [1]).roll('faces', [2]).undo().undo().shown.total).toBe('4');
  });
  it('never pairs an old roll with a newer answer to it', () => {
    const prayer = at('beckon?pool=1&essence=1&virtue=1&faces=7&virtue-faces=2').roll('faces', [8]);
    expect(prayer.type('virtue-faces', '9').undo().filled).toMatchObject({ faces: '8', 'virtue-faces': '9' });
  });
});

describe('a new attempt', () => {
  it.each([
    ['beckon?pool=2&essence=1&virtue=2&faces=10,9&virtue-faces=2,3', 'faces', [8, 8], 'spirit'],
    ['beckon?pool=2&essence=1&virtue=2&successes=2&virtue-successes=1', 'faces', [8, 8], 'spirit'],
    ['mortal?pool=2&willpower=1&essence=1&faces=10,9&resist-faces=2,3', 'faces', [8, 8], 'compulsion'],
    ['debt?tier=greater&faces=4,6&sub=5', 'faces', [5, 5], 'part'],
    ['debt?tier=minor&faces=4&reneged=1&new-faces=2', 'faces', [3], 'new-debt'],
    ['cure-disease?mp=1&pow=3&faces=4&roll=20', 'faces', [5], 'result'],
    ['shapechange?ip=20&attempt=10&roll=3', 'attempt', [20], 'heals'],
    ['rarity?spirit=ghost&skill=90&roll=40&hours=3', 'roll', [50], 'hours'],
    ['rarity?spirit=ghost&skill=90&roll=40&found-mp=14', 'roll', [50], 'found-mp'],
  ])('%s waits for a new answer after a roll of %s', (link, input, faces, result) => {
    expect(open(link).shown[result]).toBeDefined();
    expect(at(link).roll(input, faces).shown[result]).toBeUndefined();
  });
  it('keeps what was rolled ahead of a first roll', () => {
    expect(at('rarity?spirit=ghost&skill=90&hours=3').roll('roll', [50]).shown.hours).toBe('3');
  });
  it('does not banish with the dice that summoned', () => {
    const pool = at('pool?ritual=demon&pool=2&faces=10,10').preset('Banishing');
    expect([pool.filled, pool.shown.result]).toEqual([{ ritual: 'banish', pool: '2' }, undefined]);
  });
  it.each(['ip=&attempt=10', 'ip=0', 'ip=0&attempt=1', 'ip=12.5&attempt=90', 'ip=12.5'])(
    'heals nothing with %s',
    (query) => {
      expect(open(`shapechange?from=14&to=3&damage=15&roll=3&${query}`).shown.heals).toBeUndefined();
    },
  );
  it('has no weeks left once the ritual is found', () => {
    expect(open('demon-research?pool=8&essence=5&progress=20&successes=7').shown.weeks).toBe('0');
  });
  it('counts the weeks left from this week’s total', () => {
    // One die against Essence 1, with 1 of 2 gathered: a week counts 4 times in 10.
    expect(open('demon-research?pool=1&essence=1&safe=1&successes=1').shown['weeks-left']).toBe('2.5');
  });
});

describe('opening with no input named', () => {
  it('lets an example’s value give way, and never a typed one', () => {
    expect(at('pool').choose('ritual', 'banish').answer.fields.difficulty.value).toBe(2);
    expect(at('intensity').type('pow', '16').type('intensity', '3').filled.pow).toBe('16');
    expect(at('intensity').type('intensity', '3').answer.warnings).toEqual([]);
  });
  it('recalls what was typed, without its dice or its ruling', () => {
    const { calculator, values } = open('rarity?spirit=hellion&skill=55&roll=34&rarity-from=list');
    const search = at('rarity', { remembered: toRemember(calculator, values) });
    expect([search.filled, search.editing.examples]).toEqual([{ spirit: 'hellion', skill: '55' }, []]);
  });
  it('never fills a link', () => {
    expect(at('rarity?spirit=ghost', { remembered: '?skill=55' }).filled.skill).toBeUndefined();
  });
  it('opens a page on its own subject', () => {
    const opensOn = { ritual: 'banish', difficulty: '' };
    expect(at('pool', { opensOn, remembered: '?pool=8&difficulty=5' }).filled).toEqual({ ritual: 'banish', pool: '8' });
    expect(at('pool', { opensOn, remembered: '?ritual=banish&difficulty=5' }).filled.difficulty).toBe('5');
  });
});

describe('the table’s ruling', () => {
  const table = { 'ancestor-picks': 'two' };
  it.each([
    ['a link from outside', '', {}, '6'],
    ['a link from inside', '', { fromInside: true }, '2'],
    ['a lead that carries a sender’s', '&ancestor-picks=per-intensity', { fromInside: true }, '6'],
    ['a reload of the reader’s own page', '', { held: {} }, '2'],
  ])('on %s', (_, more, arrival, picks) => {
    expect(at(`ancestor?intensity=3${more}`, { table, ...arrival }).shown.picks).toBe(picks);
  });
  it('goes with a lead, and so does a sender’s', () => {
    expect(leadValues({ tool: 'ancestor' }, [ANCESTOR_PICKS], {}, table)).toEqual(table);
    expect(leadValues({ tool: 'ancestor' }, [ANCESTOR_PICKS], {}, {})).toEqual({});
    const sender = { 'ancestor-picks': 'per-intensity' };
    expect(leadValues({ tool: 'ancestor' }, [ANCESTOR_PICKS], sender, table)).toEqual(sender);
  });
});

describe('a lead', () => {
  it.each([
    ['Buy it', 'fetish'],
    ['Bind it', 'bind'],
    ['As an ancestor', 'ancestor'],
  ])('%s keeps POW 20, and goes on to commanding', (label) => {
    const next = at('intensity?pow=20').follow(label);
    expect([next.shown.pow, next.follow('Command it').filled]).toEqual(['20', { pow: '20' }]);
  });
  it('takes a request and its tier to the debt', () => {
    const asked = at('supplication?attitude=neutral&tier=greater&total=7&debt=1&request=Open the gate');
    expect(asked.follow('Roll the debt').filled).toEqual({ tier: 'greater', request: 'Open the gate' });
  });
  it('takes a find to its fight', () => {
    const found = at('rarity?spirit=ghost&skill=62&roll=30').roll('found-faces', [1, 2, 3, 4]);
    expect(found.follow('Fight it').filled).toEqual({ enemy: '10' });
  });
  it('adds a second parameter to a Protection Period’s minus', () => {
    const cast = at('counterspell?level=4&extendable=1&period=3').follow('Work out your Throw').type('drl', '5');
    expect(cast.type('amount', '35').type('step', '10').shown.minus).toBe('−13');
  });
});

describe('an answer that could mislead', () => {
  it('judges a command against the command’s difficulty', () => {
    const link = 'beast?pool=6&command-pool=6&control=4&words=3&faces=7 8 2 3 4 5';
    expect(open(`${link}&rolling=command`).results[0]).toMatchObject({ label: 'The command', text: 'Failure' });
    expect(open(link).results[0]).toMatchObject({ label: 'The call', text: 'Success' });
  });
  it('takes a typed Period off the Throw, as the rule’s example does', () => {
    expect(at('counterspell?level=4&throw=20&extendable=1').type('period', '3').shown.subtracts).toBe('2');
  });
  it('says that a link’s Throw already counts its Period', () => {
    const { shown, results } = open('counterspell?level=4&throw=20&extendable=1&period=3');
    expect([shown.subtracts, results.at(-1).note]).toEqual(['3', 'already in your Throw']);
  });
  it('lists the overlearning minus once', () => {
    const { working } = open('throw?drl=5&level=2&spells=11&capacity=8');
    expect(working.filter(({ value }) => value === '−2').map(({ rule }) => rule)).toEqual([
      'druid/base-plus',
      'druid/overlearning',
    ]);
  });
  it('is copied answer first, with a stat block in words', () => {
    const answer = open('ancestor?intensity=2&roll=2&chosen=heroic,ally');
    const copied = describeOutcome(answer.calculator, answer.values, answer);
    expect(copied[0]).toMatch(/^POW: 14/);
    expect(describeAnswer(answer.calculator, answer.values, answer)).toEqual(
      expect.arrayContaining(['Persistence: 56%', expect.stringContaining('Heroic ability, Allied spirit')]),
    );
  });
  it.each(['mortal?pool=1&willpower=20&essence=20', 'beckon?pool=10&essence=19&virtue=1'])(
    '%s is just possible',
    (link) => {
      const { results, charts } = open(link);
      expect(results.find(({ name }) => name === 'odds')).toMatchObject({ text: '0.0%', note: /just possible/ });
      expect(charts[0].points.map(({ text }) => text)).toContain('<0.1%');
    },
  );
  it('charts every total of a d100, and says when it bands', () => {
    expect(open('dice?dice=1d100').charts[0].points).toHaveLength(100);
    expect(open('dice?dice=1d200').charts[0].title).toMatch(/in bands of 2$/);
  });
  it.each([
    ['rarity?dice=3&rarity=rare', /no dice/],
    ['rarity?spirit=bad-man&dice=12d6', /always has POW 10d6/],
  ])('%s has a note', (link, note) => expect(open(link).warnings.at(-1).text).toMatch(note));
});

describe('input', () => {
  it.each([
    ['supplication?attitude=neutral&total=7', 'reaction', 'Negotiation'],
    ['debt?tier=greater&total=10&sub=1', 'part', /toe/i],
    ['cure-disease?mp=3&pow=14&total=12', 'chance', '40%'],
    ['bind?intensity=1&attitude=hostile&total=8', 'days', '8 days'],
    ['dice?dice=2d6&total=12', 'as-high', '2.8%'],
    ['dice?dice=3d6 drop lowest&faces=1,5,6', 'total', '11'],
    ['dice?dice=10xD6&faces=4', 'total', '40'],
    ['dice?dice=4d6kh3', 'mean', '12.24'],
    ['ability-cost?steps=', 'next', '0'],
    ['ancestor?intensity=2&chosen=Heroic ability, common magic spell', 'picks', '4'],
    ['rarity?spirit=hellion&amp;skill=69&amp;mp=18', 'chance', '27%'],
    ['rarity?spirit=hellion&skill=69&mp=18).', 'chance', '27%'],
    ['rarity?skill=69&spirit=hellion.', 'chance', '9%'],
  ])('%s is read', (link, result, text) => {
    expect([open(link).refused, open(link).shown[result]]).toEqual([[], expect.stringMatching(text)]);
  });
  it('keeps a request’s own full stop', () => expect(open('supplication?request=Go.').values.request).toBe('Go.'));
  it.each([
    ['supplication?attitude=favour&total=13', 'total'],
    ['dice?dice=2d6x10&total=25', 'total'],
    ['debt?tier=demon&total=2', 'total'],
    ['bind?intensity=1&attitude=hostile&total=7', 'total'],
    ['shapechange?ip=30&damage=1,000', 'damage'],
    ['throw?drl=5&level=2&amount=1&step=0.0000000000000000000001', 'step'],
    ['throw?drl=5&level=2&amount=200&step=1', 'step'],
    ['hide-soul?mp=3&level=2&enemy=10', 'level'],
  ])('%s refuses %s alone', (link, input) => expect(open(link).refused).toEqual([input]));
});
