// Two copies of a character that both moved on, worked by hand.
import { describe, expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { played } from '../../support/play';

const DRUID = 'druid?drl=4&sp-total=40&ip=100';
const SHAMAN = 'shaman?pow=24&fetch-pow=24&skill=90&str=1';
const BINDER = 'binding?skill=75&mp=10&silver=2000&irs=4';
const SORCERER = 'summoning?intelligence=4&occult=4';
const BEAR = 'fetish?action=buy&name=Bear&intensity=1&roll=4';
const HARVEST = 'media?cycle=sered&harvest=sickle';
const CAST = 'throw?level=3&roll=9';

/** Plays each run on its own copy, and merges them. `undo` takes back that run's last entry. */
function merged(start, ...runs) {
  const take = (copy, step) => {
    const done =
      step === 'undo' ? { character: play.undo(copy, copy.entries.at(-1).id) } : play.act(copy, ...step.split('?'));
    if (done.impossible) throw new Error(`${step}: ${done.impossible}`);
    return done.character;
  };
  const origin = start.character ?? played(...[start].flat()).character;
  const copies = runs.map((run) => run.reduce(take, origin));
  const character = copies.reduce((all, copy) => play.merge(all, copy));
  expect(play.sheet(copies.toReversed().reduce((all, copy) => play.merge(all, copy)))).toEqual(play.sheet(character));
  return { character, sheet: play.sheet(character), journal: play.journal(character) };
}
const undone = ({ character }, id) => play.sheet(play.undo(character, id));

describe.each([
  ['a night that both pass', DRUID, ['wait?days=1'], ['wait?hours=24'], { day: 2, hour: 8, ip: 50 }],
  ['casts before the other’s night', DRUID, [CAST, CAST, CAST], ['wait?days=1'], { sp: 28, ip: 20, day: 2 }],
  ['a cast inside the other’s wait', DRUID, ['wait?days=1', CAST], ['wait?days=2'], { sp: 36, ip: 15, day: 3 }],
  ['different things', DRUID, ['adjust?sp=-5'], ['adjust?sp=-3'], { sp: 32 }],
  ['twice on one copy, once on the other', DRUID, [CAST, CAST], [CAST], { sp: 32 }],
  ['the same cast at another hour', DRUID, [CAST], ['wait?hours=1', CAST], { sp: 32 }],
  ['the same cast with other dice', DRUID, [CAST], ['throw?level=3&roll=10'], { sp: 32 }],
  ['the same cast by a druid whom one copy has as tired', DRUID, ['adjust?sp=-25', CAST], [CAST], { sp: 11 }],
  ['the same cast, typed differently', DRUID, [`${CAST}&sp=4&drl=4`], ['throw?roll=+9&LEVEL=3'], { sp: 36 }],
  ['a set and a cost in one hour', `${DRUID}&sp=20`, ['set?sp=40'], [CAST], { sp: 36 }],
  ['a set that follows a cost on its own copy', DRUID, ['adjust?sp=-9', 'set?sp=30'], ['adjust?sp=-1'], { sp: 29 }],
  ['an undo, and the night that it has not seen', DRUID, ['wait?days=1', 'undo'], ['wait?days=1'], { day: 2, ip: 50 }],
  [
    'a sprig that both harvested and used',
    DRUID,
    ...Array(2).fill(['media?cycle=sered&harvest=sickle', 'throw?level=1&cycle=sered&sprig=1&roll=9']),
    { sp: 38, media: [] },
  ],
  [
    'a spell that each learnt at another time, and cast at once',
    DRUID,
    ['learn?name=Tangle&level=1', 'wait?hours=1', 'throw?spell=1&roll=9'],
    ['wait?hours=1', 'learn?name=tangle&level=1', 'throw?spell=1&roll=9'],
    { sp: 38, spells: [{ level: 1 }] },
  ],
  [
    'two New Moons a month apart',
    [DRUID, 'media?cycle=yribt&harvest=sickle'],
    ['new-moon', 'wait?days=30', 'new-moon'],
    ['new-moon'],
    { media: [{ bonus: 1 }] },
  ],
  [
    'two purchases that overlap',
    BINDER,
    ['fetish?action=buy&name=Bear&intensity=1&roll=4'],
    ['wait?days=2', 'fetish?action=buy&name=Owl&intensity=1&roll=4'],
    { day: 10, silver: 1600, fetishes: [{ name: 'Bear' }, { name: 'Owl' }] },
  ],
  // One MP comes back in the hour of leaving, and none after it, whatever the other copy passed.
  [
    'leaving the body inside the other’s wait',
    `${SHAMAN}&mp=0`,
    ['discorporate'],
    ['wait?hours=10'],
    { mp: 1, hour: 18 },
  ],
  [
    'a debt and a week',
    'anima',
    ['wait?days=7'],
    ['debt?spirit=Crow&tier=minor&faces=5'],
    { debts: [{ due: 2, state: 'overdue' }] },
  ],
  [
    'a debt and a rename',
    ['anima', 'add?list=spirits&name=Crow'],
    ['edit?list=spirits&item=1&name=Raven'],
    ['debt?spirit=Crow&faces=3'],
    { spirits: [{ name: 'Raven' }], debts: [{ spirit: 'Raven' }] },
  ],
  [
    'one week of research, which one copy began further behind',
    [SORCERER, 'demon-research?name=Oct&essence=5&successes=6'],
    ['demon-research?name=Oct&successes=7', 'demon-research?name=Oct&successes=5'],
    ['wait?days=7', 'demon-research?name=Oct&successes=5'],
    { research: [{ progress: 18 }] },
  ],
  [
    'one upgrade of a fetish that one copy has renamed',
    [BINDER, BEAR],
    ['edit?list=fetishes&item=1&name=Ursa', 'fetish?action=upgrade&item=1&intensity=2&roll=3'],
    ['fetish?action=upgrade&item=1&intensity=2&roll=3'],
    { silver: 1600, fetishes: [{ name: 'Ursa', intensity: 2 }] },
  ],
  [
    'one debt to a spirit that one copy has renamed twice',
    ['anima', 'add?list=spirits&name=Crow'],
    ['edit?list=spirits&item=1&name=Rook', 'edit?list=spirits&item=1&name=Raven', 'debt?spirit=Raven&faces=3'],
    ['debt?spirit=Crow&faces=3'],
    { debts: [{ spirit: 'Raven' }] },
  ],
  [
    'one cast of a spell that one copy has renamed',
    [DRUID, 'learn?name=Ent&level=2'],
    ['edit?list=spells&item=1&name=Oak', 'throw?spell=Oak&roll=9'],
    ['throw?spell=Ent&roll=9'],
    { sp: 37 },
  ],
  [
    'the same thing removed at two hours',
    [DRUID, 'learn?name=A&level=1'],
    ['remove?list=spells&item=1'],
    ['wait?hours=1', 'remove?list=spells&item=1'],
    { spells: [] },
  ],
])('%s', (_, start, mine, theirs, wanted) => {
  it('comes to what one bookkeeper would write, with nothing to check', () => {
    // The ids are random, and must never decide.
    for (let tries = 0; tries < 4; tries++) {
      const { sheet } = merged(start, mine, theirs);
      expect(sheet).toMatchObject(wanted);
      expect(sheet.attention.filter(({ entries }) => entries)).toEqual([]);
    }
  });
});

describe('undo after a merge', () => {
  it('takes back both writings of one night, which the journal shows once', () => {
    const both = merged(DRUID, ['wait?days=1'], ['wait?days=1']);
    expect(both.journal.map(({ written }) => written)).toEqual([undefined, 2]);
    for (const { id } of both.character.entries.slice(1)) expect(undone(both, id)).toMatchObject({ day: 1, ip: 100 });
    const character = play.undo(both.character, both.journal[1].id);
    expect(play.journal(character).map((line) => line.undone)).toEqual([false, true, false]);
    expect(undone({ character }, character.entries.at(-1).id)).toMatchObject({ day: 2, ip: 50 });
  });
  // Which writing's id names an item after a merge is a matter of chance, so these are each tried many times.
  it.each([
    ['anima', 'debt?spirit=Crow&tier=minor&faces=5', 'pay?item=1', { debts: [{ state: 'paid' }] }],
    [DRUID, HARVEST, 'throw?level=1&cycle=sered&sprig=1&roll=9', { media: [] }],
    [BINDER, BEAR, 'command?item=1&roll=30', { fetishes: [{ state: 'commanded' }] }],
  ])('of one writing leaves the other, and what was done with it since: %s', (start, event, use, wanted) => {
    for (let tries = 0; tries < 20; tries++) {
      const game = played(start);
      const [mine, theirs] = [game.and(event), game.and(event)];
      const used = play.act(play.merge(mine.character, theirs.character), ...use.split('?')).character;
      expect(play.sheet(play.merge(mine.undo(1).character, used))).toMatchObject({ ...wanted, attention: [] });
    }
  });
  it('of a harvest leaves its cast the sprig that the other copy harvested', () => {
    const game = played(DRUID);
    const mine = game.and(HARVEST, 'throw?level=1&cycle=sered&sprig=1&roll=9').undo(1).character;
    expect(play.sheet(play.merge(mine, game.and(HARVEST).character))).toMatchObject({ media: [], attention: [] });
  });
  it('on two of three copies leaves one undone line', () => {
    for (let tries = 0; tries < 20; tries++) {
      const game = played(DRUID);
      const [a, b, c] = [1, 2, 3].map(() => game.and('adjust?sp=-2').character);
      const [first, second] = [a, c].map((end) => play.undo(play.merge(end, b), end.entries[1].id));
      expect(play.journal(play.merge(first, second)).filter((line) => line.undone)).toHaveLength(1);
    }
  });
  it('leaves the other of two overlapping waits', () => {
    const both = merged(DRUID, ['wait?days=1'], ['wait?days=3']);
    expect(undone(both, both.journal.find(({ text }) => /3 days/.test(text)).id)).toMatchObject({ day: 2, ip: 50 });
  });
});

it('a set that is written after a merge changes no earlier order', () => {
  const both = merged(DRUID, ['adjust?sp=-9', 'set?sp=30'], ['adjust?sp=-1']);
  expect(merged(both, ['set?name=Other'], ['note?text=Rain']).sheet.sp).toBe(29);
});

describe.each([
  ['two sets of one value', DRUID, ['set?drl=5'], ['set?drl=6'], /disagree on Druid Level/, { drl: 6 }],
  ['a clock set while time passed', DRUID, ['set?day=10'], ['wait?days=1'], /set the clock/, { day: 11, ip: 50 }],
  [
    'one sprig in two casts',
    [DRUID, 'media?cycle=sered&harvest=sickle'],
    ['throw?level=1&cycle=sered&sprig=1&roll=9'],
    ['throw?level=2&cycle=sered&sprig=1&roll=9'],
    /both used the sprig Privet \+3/,
    { sp: 35 },
  ],
  ['two free first levels', SHAMAN, ['gain?ability=possession'], ['gain?ability=hide-soul'], /same price/, { next: 2 }],
  [
    'two fetishes of one name',
    BINDER,
    ['fetish?action=buy&name=Bear&intensity=1&roll=4'],
    ['fetish?action=buy&name=bear&intensity=1&roll=5'],
    /each named a fetish/,
    { silver: 1600, day: 8 },
  ],
  [
    'a fetish renamed to the name of a new one',
    [BINDER, BEAR],
    ['edit?list=fetishes&item=1&name=Owl'],
    ['fetish?action=buy&name=Owl&intensity=1&roll=3'],
    /each named a fetish Owl/,
    { silver: 1600 },
  ],
  [
    'points regained past a lowered total',
    `${DRUID}&sp=30`,
    ['set?sp-total=32'],
    ['adjust?sp=5'],
    /35 of 32/,
    { sp: 35 },
  ],
  ['points set past a lowered total', `${DRUID}&sp=10`, ['set?sp-total=20'], ['set?sp=35'], /35 of 20/, { sp: 35 }],
  ['one spell at two levels', DRUID, ['learn?name=A&level=1'], ['learn?name=A&level=2'], /disagree on the spell A/, {}],
  ['a counter below 0', DRUID, ['adjust?ip=-70'], ['adjust?ip=-60'], /^Instress Points: −30/, { ip: -30 }],
  [
    'a counter above its total',
    `${DRUID}&sp=30`,
    ['adjust?sp=6'],
    ['adjust?sp=7'],
    /^Spell Points: 43 of 40/,
    { sp: 43 },
  ],
  [
    'a stat given up twice',
    [SHAMAN, 'gain?ability=possession'],
    ['gain?ability=possession&str=1'],
    ['gain?ability=hide-soul&str=1'],
    /^STR: −1/,
    { str: -1 },
  ],
])('a clash: %s', (_, start, mine, theirs, words, wanted) => {
  const both = merged(start, mine, theirs);
  const notice = both.sheet.attention.find(({ text }) => words.test(text));
  const rivals = both.character.entries.slice(-2);

  it('lets the costs stand, and names both entries', () => {
    expect(both.sheet).toMatchObject(wanted);
    expect(notice.entries.map(({ id }) => id).toSorted()).toEqual(rivals.map(({ id }) => id).toSorted());
    for (const { text } of rivals) expect(notice.text).toContain(text);
  });
  it('is settled by undoing either, or by its own button', () => {
    const isNoted = ({ attention }) => attention.some(({ text }) => words.test(text));
    expect(rivals.map(({ id }) => isNoted(undone(both, id)))).toEqual([false, false]);
    const { action, values } = notice.move;
    const further = { recount: { to: 0 }, set: { str: 0 } }[action];
    expect(isNoted(play.sheet(play.act(both.character, action, { ...values, ...further }).character))).toBe(false);
  });
});

it('names two costs that overdrew a counter, though time has filled it again', () => {
  const { sheet } = merged(SHAMAN, ['adjust?mp=-20', 'wait?hours=24', 'adjust?mp=-1'], ['adjust?mp=-19']);
  // 24 − 39, then 1 an hour, then −1.
  expect(sheet).toMatchObject({ mp: 8, attention: [{ text: expect.stringMatching(/fell below 0 after .*−19.*−20/) }] });
});

it('a later set settles a clash over that value', () => {
  expect(merged(merged(DRUID, ['set?drl=5'], ['set?drl=6']), ['set?drl=5']).sheet.attention).toEqual([]);
});

describe('on one copy', () => {
  it('says when an undo leaves a counter above its total, and not when the player meant it', () => {
    const { sheet } = played(
      'druid?drl=4&sp-total=30&ip=100',
      'throw?level=2&roll=9',
      'throw?level=2&roll=9',
      'adjust?sp=6',
    ).undo(1);
    expect(sheet.attention).toMatchObject([{ text: expect.stringMatching(/^Spell Points: 33 of 30/) }]);
    expect(played(DRUID, 'adjust?sp=6').sheet.attention).toEqual([]);
  });
  it('says what is gone', () => {
    const { sheet } = played(
      DRUID,
      'media?cycle=sered&harvest=sickle',
      'throw?level=1&cycle=sered&sprig=1&roll=9',
    ).undo(1);
    expect(sheet.attention[0].text).toMatch(/^The sprig that “Cast .*” is about is gone/);
  });
  it('keeps a trait that was first typed in an action when that is undone', () => {
    expect(played(DRUID, 'throw?level=1&char-plus=2&roll=10').undo(1).sheet).toMatchObject({ 'char-plus': 2, sp: 40 });
  });
  it('has a counter follow its total until it is changed', () => {
    expect(played('shaman', 'set?pow=71', 'set?pow=17').undo(1).sheet).toMatchObject({ pow: 17, mp: 17 });
    expect(played(DRUID, 'adjust?sp=-1', 'set?sp-total=50').sheet.sp).toBe(39);
  });
  it('words an elemental’s service so that an undone week leaves it true', () => {
    const start = 'summoning?charisma=3&occult=4&motes=9';
    const { sheet, character } = played(
      start,
      'wait?days=7',
      'pool?ritual=elemental&name=Ash&essence=1&successes=3',
    ).undo(1);
    expect([sheet.summoned[0].service, play.journal(character)[2].text]).toEqual([
      8,
      expect.stringMatching(/to serve for 7 days$/),
    ]);
  });
  it('never undoes the making of the character', () => {
    const { character } = played(DRUID);
    expect(play.undo(character, character.entries[0].id).impossible).toMatch(/cannot be undone/);
  });
});

describe('entries of format 2', () => {
  const old = (id, turn, ...effects) => ({ id, turn, action: 'any', text: id, effects });
  const NIGHT = { do: 'wait', hours: 24 };
  const made = old('a', 1, { do: 'set', values: { ip: 100 } });
  const copy = (...entries) => ({ id: 'c', system: 'druid', entries: [made, ...entries] });

  it('form one chain, so two nights that it merged stay two', () => {
    expect(play.sheet(copy(old('b', 2, NIGHT), old('c', 2, NIGHT)))).toMatchObject({ day: 3, ip: 25 });
  });
  it('are followed by new ones from the last that their copy has seen', () => {
    const mine = play.act(copy(old('b', 2, NIGHT)), 'adjust', 'ip=-10').character;
    expect(play.sheet(play.merge(mine, copy(old('b', 2, NIGHT), old('c', 3, NIGHT))))).toMatchObject({
      day: 3,
      ip: 20,
    });
  });
  it('add a spirit again once its namesake has been renamed', () => {
    const crow = (id) => ({ do: 'add', list: 'spirits', id, values: { name: 'Crow' } });
    const renamed = { do: 'edit', list: 'spirits', id: 'x', values: { name: 'Rook' } };
    const entries = [crow('x'), crow('y'), renamed, crow('y')].map((effect, at) => old(`e${at}`, at + 1, effect));
    expect(play.sheet({ id: 'c', system: 'anima', entries }).spirits).toMatchObject([
      { name: 'Rook' },
      { name: 'Crow' },
    ]);
  });
  it('leave a counter at 0 where that format did', () => {
    expect(play.sheet(copy(old('b', 2, { do: 'set', values: { 'sp-total': 40 } }))).sp).toBe(0);
  });
});
