import { describe, expect, test } from 'vitest';
import { play } from '../../../src/lib';
import { played } from '../../support/play';

const shaman = played('shaman?name=Oru&pow=15&fetch-pow=24&casting=60&summon=40');
const lastLine = ({ character }) => play.journal(character).at(-1).text;
const withLevels = (game, name, level) => game.and(`add?list=abilities&name=${name}&level=${level}`);

describe('casting', () => {
  const caster = shaman.and(
    'learn?name=Heal&points=3',
    'learn?name=Light&points=1',
    'learn?name=banish spirit&points=4',
  );

  // At 60% a critical is 01–03, and a fumble 99–00.
  test.each([
    [3, 1],
    [4, 3],
    [60, 3],
    [61, 1],
    [98, 1],
    [99, 3],
  ])('a roll of %i costs %i MP', (roll, cost) => {
    expect(caster.and(`cast?spells=heal&roll=${roll}`).sheet).toMatchObject({ fetch: 24 - cost, mp: 15 });
  });

  test('the full cost must be in hand, even for a critical', () => {
    expect(caster.and('set?mp=2').refuses('cast?spells=Heal&from=self&roll=1')).toBe('This takes 3 MP, and Oru has 2.');
  });

  test('an unknown spell, a missing die and too many spells are refused', () => {
    expect(caster.refuses('cast?spells=Fireblade&roll=5')).toMatch(/knows no “Fireblade”/);
    expect(caster.refuses('cast?spells=Heal')).toMatch(/^Waiting for: Roll/);
    expect(caster.refuses('cast?spells=Heal,Light&roll=5')).toMatch(/^Without Spell Barrage/);
    expect(withLevels(caster, 'spell-barrage', 1).refuses('cast?spells=Heal,Light,Heal&roll=5')).toMatch(
      /2 spells at a time/,
    );
  });

  test('a barrage is one roll, and 1 MP in all on a failure', () => {
    const barrage = withLevels(caster, 'spell-barrage', 2);
    expect(barrage.and('cast?spells=Heal, light,Heal&ceremony=1&roll=70').sheet.fetch).toBe(17);
    expect(barrage.and('cast?spells=Heal,Light&roll=70').sheet.fetch).toBe(23);
  });

  test('two copies that list one barrage in different orders pay for it once', () => {
    const barrage = withLevels(caster, 'spell-barrage', 1);
    const [mine, theirs] = ['Heal,Light', 'light,heal'].map(
      (spells) => barrage.and(`cast?spells=${spells}&roll=30`).character,
    );
    expect(play.sheet(play.merge(mine, theirs)).fetch).toBe(20);
  });

  test('a spell whose name has a comma is one spell', () => {
    expect(caster.and('learn?name=Light, Greater&points=2', 'cast?spells=light, greater&roll=50').sheet.fetch).toBe(22);
  });

  test('only a variable spell is cast with fewer points', () => {
    expect(caster.and('cast?spells=Banish Spirit&points=2&roll=50').sheet.fetch).toBe(22);
    expect(caster.refuses('cast?spells=Banish Spirit&points=5&roll=50')).toMatch(/1 to 4/);
    expect(caster.refuses('cast?spells=Heal&points=2&roll=50')).toMatch(/Only a variable/);
  });

  test('the source’s spells keep their own figures', () => {
    expect(shaman.and('learn?name=Draw Spirit').sheet.spells).toMatchObject([
      { points: 2, attack: true, variable: false },
    ]);
    expect(shaman.refuses('learn?name=Draw Spirit&points=3')).toMatch(/has 2 points/);
    expect(lastLine(shaman.and('learn?name=Ease Pain&points=3', 'cast?spells=Ease Pain&roll=9'))).toMatch(
      /for 3 hours/,
    );
  });

  test('the fetch casts without a roll, but only while the shaman is away', () => {
    expect(caster.refuses('cast?spells=Heal&by-fetch=1')).toMatch(/discorporate/);
    expect(caster.and('discorporate', 'cast?spells=Heal&by-fetch=1').sheet.fetch).toBe(21);
  });

  test('Banish Spirit drains the spirit that is met, or sends it away', () => {
    const facing = withLevels(caster, 'magic-attack', 2).and('meet?name=Wraith&mp=17');
    expect(facing.and('banish-spirit?roll=51').sheet.met.left).toBe(13);
    expect(facing.and('banish-spirit?roll=50&faces=1,2,3,4').sheet.met.left).toBe(7);
    expect(facing.and('banish-spirit?roll=50&leaves=1').sheet.met).toBeUndefined();
  });

  test('each side of a resistance roll has its own ability', () => {
    const game = withLevels(withLevels(caster, 'magic-attack', 2), 'magic-defense', 3);
    expect(game.and('resistance-roll?passive=15&roll=1').answer.results.odds.value).toBe(60);
    expect(game.and('resistance-roll?side=defender&active=15&roll=1').answer.results.odds.value).toBe(35);
  });
});

describe('a spell kept up', () => {
  const knows = shaman.and('set?fetch=0&mp=0', 'learn?name=Protection&points=6', 'learn?name=Vast&points=16');
  const able = withLevels(knows, 'spell-extension', 1);

  test('takes its points off its source’s daily recovery, until it is dropped', () => {
    const kept = able.and('extend?item=1', 'wait?hours=8');
    expect(kept.sheet).toMatchObject({ fetch: 6, mp: 5 });
    expect(kept.and('drop?item=1', 'wait?hours=2').sheet).toMatchObject({ fetch: 8, extended: [] });
    expect(kept.undo(5).sheet.fetch).toBe(8);
  });

  test('needs a free level, and a source with enough POW', () => {
    expect(knows.refuses('extend?item=1')).toBe('Oru has no Spell Extension.');
    expect(able.and('extend?item=1').refuses('extend?item=2')).toMatch(/keeps 1 spell up/);
    expect(able.refuses('extend?item=2&from=self')).toMatch(/POW 16, and this has 15/);
  });

  test('has fewer points only if it is variable', () => {
    expect(able.refuses('extend?item=1&points=1')).toMatch(/Only a variable/);
    expect(able.and('learn?name=Ease Pain&points=3', 'extend?item=3&points=2').sheet.extended).toMatchObject([
      { points: 2 },
    ]);
  });

  test('never drains a source, however many it feeds', () => {
    const game = withLevels(knows, 'spell-extension', 2).and(
      'set?fetch=5',
      'extend?item=2',
      'extend?item=2',
      'wait?days=2',
    );
    expect(game.sheet).toMatchObject({ fetch: 5, rest: 0 });
  });

  test('ends when the spirit that feeds it is released', () => {
    const fed = able.and('add?list=spirits&name=Imp&mp=9', 'extend?item=1&from=spirit&spirit=1', 'wait?hours=1');
    expect(fed.sheet).toMatchObject({ fetch: 1, extended: [{ spirit: 'Imp' }] });
    expect(fed.and('release?item=1').sheet.extended).toEqual([]);
  });
});

describe('abilities', () => {
  const within = withLevels(shaman, 'power-within', 2).and('learn?name=Heal&points=3');

  test('Power Within gives MP, above POW too', () => {
    const game = within.and('power-within?levels=2&take=mp&faces=3,4');
    expect([game.sheet.mp, game.and('wait?days=1').sheet.mp]).toEqual([22, 22]);
    expect(lastLine(game)).toMatch(/2 hit points and 7 fatigue/);
    expect(within.refuses('power-within?levels=3&take=mp&faces=1,1,1')).toMatch(/2 levels/);
  });

  test('Power Within’s bonus lasts until time passes', () => {
    const boosted = within.and('power-within?levels=2&take=chance&total=5');
    const chance = (game) => game.and('cast?spells=Heal&roll=50').answer.results.chance.value;
    expect([chance(boosted), chance(boosted.and('wait?hours=1'))]).toEqual([80, 60]);
  });

  test('Power Within’s spell must be the next one cast', () => {
    const lent = within.and('power-within?levels=2&take=spell&total=5');
    expect(lent.and('cast?spells=Mobility&roll=50').sheet.fetch).toBe(22);
    expect(lent.refuses('cast?spells=Mobility&points=3&roll=50')).toMatch(/1 to 2/);
    expect(lent.and('cast?spells=Heal&roll=50').refuses('cast?spells=Mobility&roll=50')).toMatch(/knows no/);
  });

  test('Power Within can lend a larger form of a known spell, and a Rune spell ends the loan', () => {
    const lent = within.and('learn?name=Ease Pain&points=1', 'power-within?levels=2&take=spell&total=5');
    expect(lent.and('cast?spells=Ease Pain&points=2&roll=50').sheet.fetch).toBe(22);
    expect(lent.refuses('cast?spells=Ease Pain&points=3&roll=50')).toMatch(/1 to 2, the points lent/);
    expect(lent.and('add?list=rune-spells&name=Claw&points=1', 'cast-rune-spell?item=1').sheet.lent).toBeUndefined();
  });

  test('POW is not given to a fetch whose POW is blank', () => {
    expect(played('shaman?pow=10').refuses('sacrifice?points=2')).toMatch(/needs the fetch’s POW/);
    expect(played('shaman?pow=10&fetch-pow=0', 'sacrifice?points=2').sheet['fetch-pow']).toBe(2);
  });

  test('Show Spirit divides its MP between radius and visibility', () => {
    const shower = withLevels(shaman, 'show-spirit', 4);
    expect(lastLine(shower.and('show-spirit?mp=4&clarity=2'))).toMatch(/−4 fetch MP, within 48 m, every spirit/);
    expect(shower.refuses('show-spirit?mp=5')).toMatch(/4 MP at most/);
    expect(shower.refuses('show-spirit?mp=2&clarity=2')).toMatch(/0 to 1/);
  });

  test.each([
    [1, 57, 8],
    [2, 8, 8],
    [3, 2, 8],
    [4, 1, 9],
    [5, 1, 8],
    [9, 1, 8],
  ])('Self-Resurrection %i ends on day %i at %i', (level, day, hour) => {
    expect(withLevels(shaman, 'self-resurrection', level).and('self-resurrection?points=3').sheet).toMatchObject({
      day,
      hour,
      pow: 12,
    });
  });

  test('POW is spent from either source, but never more than it has', () => {
    const game = withLevels(shaman, 'self-resurrection', 5);
    expect(game.and('self-resurrection?points=20&from=fetch').sheet).toMatchObject({ pow: 15, 'fetch-pow': 4 });
    expect(game.refuses('self-resurrection?points=16')).toBe('This takes 16 POW, and Oru has 15.');
    expect(shaman.refuses('self-resurrection?points=1')).toMatch(/has no Self-Resurrection/);
    expect(shaman.refuses('sacrifice?points=16')).toMatch(/^This takes 16 POW/);
  });

  test('POW given to the fetch brings no MP with it', () => {
    expect(shaman.and('sacrifice?points=2').sheet).toMatchObject({ pow: 13, 'fetch-pow': 26, mp: 15, fetch: 24 });
  });

  test('a failed Summon roll costs the hour', () => {
    expect(shaman.and('discorporate?roll=41').sheet).toMatchObject({ discorporate: false, hour: 9 });
    expect(shaman.and('discorporate?roll=50&ceremony=1').sheet).toMatchObject({ discorporate: true, hour: 10 });
    expect(played('shaman?pow=15').refuses('discorporate?roll=41')).toMatch(/^Waiting for: Skill/);
  });
});

describe('a spirit cult', () => {
  const SERVICE = 'worship?cult=sun hawk&worshippers=50';
  const founder = shaman.and('summon-cult?name=Sun Hawk&ceremony=3&roll=70');
  const blessed = founder.and(
    `${SERVICE}&roll=30`,
    'gain-rune-spell?name=Hawk Eye&points=2&pow=2',
    'cast-rune-spell?item=1',
  );
  const summon = ({ sheet }) => sheet.cults[0].summon;

  test('its ritual costs 1 POW whatever the result, except for a failure at the spirit’s home', () => {
    expect(founder.sheet).toMatchObject({ pow: 14, hour: 11, cults: [{ name: 'Sun Hawk', summon: 'cast' }] });
    for (const roll of [41, 100])
      expect(shaman.and(`summon-cult?name=Raven&roll=${roll}`).sheet).toMatchObject({ pow: 14, cults: [] });
    expect(shaman.and('summon-cult?name=Raven&home=1&roll=41').sheet.pow).toBe(15);
  });

  test('is joined once, and a member who learns to summon keeps one entry', () => {
    const member = shaman.and('join-cult?name=Sun Hawk');
    expect(member.sheet.pow).toBe(14);
    expect(founder.refuses('join-cult?name=SUN HAWK')).toMatch(/already/);
    expect(member.and('summon-cult?name=sun hawk&roll=1').sheet.cults).toMatchObject([
      { name: 'Sun Hawk', summon: 'cast' },
    ]);
  });

  test('worship leaves 1 of the shaman’s own MP, whether or not it succeeds', () => {
    for (const roll of [30, 51])
      expect(founder.and(`${SERVICE}&roll=${roll}`).sheet).toMatchObject({ mp: 1, fetch: 24 });
    expect(founder.and('set?mp=0', `${SERVICE}&roll=30`).sheet.mp).toBe(0);
  });

  test('a Rune spell needs a successful service first', () => {
    expect(founder.and(`${SERVICE}&roll=51`).refuses('gain-rune-spell?name=Hawk Eye&pow=1')).toMatch(
      /successful service/,
    );
    expect(blessed.sheet).toMatchObject({ pow: 12, 'rune-spells': [{ spent: true }] });
    expect(blessed.refuses('cast-rune-spell?item=1')).toBe('Hawk Eye is spent.');
  });

  test('a success restores its Rune spells, and a Summon spell that was not cast for it', () => {
    expect(summon(blessed)).toBe('spent');
    const again = blessed.and(`${SERVICE}&roll=30`);
    expect([summon(again), again.sheet['rune-spells'][0].spent]).toEqual(['ready', false]);
    expect(summon(again.and(`${SERVICE}&roll=30`))).toBe('spent');
    expect(blessed.and(`${SERVICE}&roll=51`).sheet['rune-spells'][0].spent).toBe(true);
  });

  test('an ordinary member’s spells are one-use, and a broken taboo voids one service', () => {
    const breaker = shaman.and('join-cult?name=Sun Hawk', 'break-taboo', `${SERVICE}&roll=30`);
    expect(breaker.sheet.cults).toMatchObject([{ broken: false, worshipped: false }]);
    const used = breaker.and(`${SERVICE}&roll=30`, 'gain-rune-spell?name=Hawk Eye&pow=1', 'cast-rune-spell?item=1');
    expect(used.and(`${SERVICE}&roll=30`).sheet['rune-spells'][0].spent).toBe(true);
  });

  test('a service that counts for nothing gives no Rune spell, even to an old member', () => {
    const breaker = shaman.and('join-cult?name=Sun Hawk', `${SERVICE}&roll=30`, 'break-taboo', `${SERVICE}&roll=30`);
    expect(breaker.refuses('gain-rune-spell?name=Hawk Eye&pow=1')).toMatch(/successful service/);
  });

  test('restores a Rune spell that was entered by hand, or whose ritual was undone and entered again', () => {
    const spent = (game) => game.and(`${SERVICE}&roll=30`).sheet['rune-spells'].map((spell) => spell.spent);
    const CLAW = 'add?list=rune-spells&name=Claw&points=1&spent=1';
    expect(spent(blessed.and(CLAW))).toEqual([false, false]);
    const twoCults = blessed.and('join-cult?name=Raven', `${CLAW}&spirit=raven`, `${CLAW}&spirit=sun hawk`);
    expect(spent(twoCults)).toEqual([false, true, false]);
    expect(spent(twoCults.and('edit?list=rune-spells&item=1&spirit=Raven'))).toEqual([true, true, false]);
    expect(spent(blessed.undo(1).and('summon-cult?name=Sun Hawk&roll=20'))).toEqual([false]);
  });

  test('a member’s worship on one copy keeps the Summon spell learnt on another', () => {
    const member = shaman.and('join-cult?name=Sun Hawk');
    const [mine, theirs] = [
      member.and('summon-cult?name=Sun Hawk&roll=20'),
      member.and('wait?hours=1', `${SERVICE}&roll=30`),
    ];
    expect(play.sheet(play.merge(mine.character, theirs.character))).toMatchObject({
      cults: [{ summon: 'cast', worshipped: true }],
      attention: [],
    });
  });

  test('a leader’s broken taboo delays the Summon spell by a season', () => {
    const after = (days) => summon(blessed.and('break-taboo', `wait?days=${days}`, `${SERVICE}&roll=30`));
    expect([after(55), after(56)]).toEqual(['spent', 'ready']);
  });
});

test('counts a search’s overruled costs in the trip’s totals', () => {
  const search = 'rarity?spirit=ghost&mp=10&hours=5&roll=95&cost-fetch=4&cost-hours=2';
  const { sheet } = played('shaman?pow=12&fetch-pow=20&skill=60', 'discorporate', search);
  expect(sheet).toMatchObject({ fetch: 16, trip: { searches: 1, hours: 2, mp: 4 } });
});

test('loses Power Within’s bonus to a Ceremony that outlasts its 10 rounds', () => {
  const boosted = played('shaman?pow=12&fetch-pow=20&casting=10', 'learn?name=Heal&points=1', 'set?boost=20');
  const after = (rounds) => boosted.and(`cast?spells=Heal&roll=50&ceremony=${rounds}`);
  // 10 + 20 + 90, and then 10 + 100.
  expect([9, 10].map((rounds) => after(rounds).answer.results.chance.value)).toEqual([120, 110]);
  expect(after(10).sheet.boost).toBeUndefined();
});
