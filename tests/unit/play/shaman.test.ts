import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculate } from '../../../src/lib';
import { played } from '../../support/play';

const START = 'shaman?name=Oru&pow=16&fetch-pow=24&skill=69';
const level = (ability) => `gain?ability=${ability}&earlier=1`;
const notices = ({ sheet }) => sheet.attention.map(({ text }) => text.replaceAll('\u00a0', ' '));

describe('abilities and taboos', () => {
  const bottasin = played(
    'shaman?name=Bottasin&pow=15&fetch-pow=10&siz=13&dex=12&int=14',
    'gain?ability=possession',
    'gain?ability=possession&pow=1',
    'gain?ability=mind-expansion&siz=2',
    'gain?ability=mind-expansion&dex=3',
    'gain?ability=possession&pow=1&int=1',
  );

  it('Bottasin pays 0, 1, 2, 3 and 4, with INT worth 3', () => {
    const abilities = [
      { name: 'possession', level: 3 },
      { name: 'mind-expansion', level: 2 },
    ];
    expect(bottasin.sheet).toMatchObject({ pow: 13, siz: 11, dex: 9, int: 13, next: 5, abilities });
  });

  it('Bottasin’s level after Oakfed’s taboo is free, or 1 by the other ruling, and each taboo keeps its own', () => {
    const free = bottasin.and('taboo?text=Never+put+out+a+fire');
    expect([free.sheet.next, free.and('gain?ability=mind-expansion').sheet.next]).toEqual([0, 1]);
    const paid = bottasin.and('taboo?text=Never+put+out+a+fire&after-taboo=one-point');
    expect(paid.refuses('gain?ability=mind-expansion')).toMatch(/costs 1.stat point/);
    expect(paid.and('gain?ability=mind-expansion&dex=1').sheet).toMatchObject({ dex: 8, next: 2 });
  });

  it('Tunk takes his ancestors’ two taboos, and then two levels for nothing', () => {
    const tunk = played(START, 'gain?ability=hide-soul', 'taboo?cult=ancestor-worship');
    expect(tunk.sheet.taboos).toHaveLength(2);
    expect(tunk.and('gain?ability=magic-attack', 'gain?ability=magic-defense').sheet).toMatchObject({
      pow: 16,
      next: 1,
    });
    expect(tunk.refuses('taboo?cult=ancestor-worship')).toMatch(/has all of that cult’s taboos/);
  });

  it.each([
    ['gain?ability=hide-soul&pow=1&int=1', /costs 5.stat points: give up 1 more/],
    ['gain?ability=hide-soul&dex=10', /Give up 9 at most/],
    ['gain?pow=5', /Ability/],
    ['gain?ability=flight&pow=5', /^Ability: /],
    ['taboo', /Taboo/],
  ])('refuses %s', (step, reason) => expect(bottasin.refuses(step)).toMatch(reason));

  it('takes a stat that the sheet lacks as given up, and leaves it blank', () => {
    const { sheet } = played(START, 'gain?ability=hide-soul', 'gain?ability=hide-soul&app=1');
    expect([sheet.app, sheet.next]).toEqual([undefined, 2]);
  });

  it('counts what is written by hand, in its order, at no cost', () => {
    const written = played(START, 'add?list=abilities&name=hide-soul&level=3');
    expect(written.sheet).toMatchObject({ pow: 16, next: 3 });
    const later = written.and('add?list=taboos&text=No+salt', 'add?list=abilities&name=possession&level=2');
    expect([later.sheet.next, later.undo(2).sheet.next]).toEqual([2, 5]);
  });

  it('keeps a later level when the first is undone', () => {
    expect(bottasin.undo(1).sheet.abilities).toMatchObject([{ name: 'possession', level: 2 }, { level: 2 }]);
  });
});

describe('MP come back', () => {
  const drained = played('shaman?pow=12&fetch-pow=24&mp=0&fetch=0');

  it('at POW ÷ 24 an hour, keeping the fraction, up to POW', () => {
    expect(drained.and('wait?hours=5').sheet).toMatchObject({ mp: 2, fetch: 5, rest: 19 });
    expect(drained.and('wait?hours=5', 'wait?hours=1').sheet).toMatchObject({ mp: 3, fetch: 6 });
    expect(drained.and('wait?days=7').sheet).toMatchObject({ mp: 12, fetch: 24, rest: 0 });
  });

  it('in the hour of leaving, and not again until the shaman is home', () => {
    const away = drained.and('discorporate', 'wait?hours=10');
    expect(away.sheet).toMatchObject({ fetch: 1, hour: 19, discorporate: true });
    expect(away.and('return', 'wait?hours=2').sheet).toMatchObject({ fetch: 3, hour: 21, discorporate: false });
    expect(away.refuses('discorporate')).toMatch(/out of the body already/);
    expect(drained.refuses('return')).toMatch(/in the body already/);
  });

  it('and an excess stays', () => expect(drained.and('set?mp=15', 'wait?days=1').sheet.mp).toBe(15));
});

describe('a search', () => {
  const away = played(START, 'discorporate');
  const HELLION = 'rarity?spirit=hellion&mp=18&roll=34&hours=4';

  it('Mugumma spends 18 of his fetch’s MP for 27%, fails on 34, and tries again', () => {
    const failed = away.and(HELLION);
    expect(failed.answer.results.chance.value).toBe(27);
    expect(failed.sheet).toMatchObject({ mp: 16, fetch: 6, hour: 13 });
    expect(failed.refuses(HELLION)).toMatch(/18 fetch MP, and Oru has 6/);
    expect(failed.and('rarity?spirit=hellion&mp=10&from=self&roll=19&hours=6').sheet).toMatchObject({
      mp: 6,
      fetch: 6,
      hour: 19,
      trip: { searches: 2, hours: 10, mp: 28 },
      met: { name: 'Hellion', dice: '3d6+6' },
    });
  });

  it('is refused in the body, and without its dice', () => {
    expect(played(START).refuses(HELLION)).toMatch(/is in the body/);
    expect(away.refuses('rarity?spirit=ghost&roll=20')).toMatch(/Hours/);
    expect(away.refuses('rarity?spirit=ghost&hours=2')).toMatch(/Roll/);
  });

  it('keeps the node of a special until it is rolled', () => {
    // A ghost is 69 − 12 = 57%, so 8 is a special. The node is Power and Form: Life, Plant.
    const found = away.and('rarity?spirit=ghost&roll=8&hours=1');
    expect(notices(found)).toEqual(['1 node is found, and not yet rolled.']);
    const { nodes, attention } = found.and('node?rolls=6,5,4').sheet;
    expect([nodes.length, nodes[0].runes, attention]).toEqual([1, expect.stringMatching(/Life.*Plant/), []]);
    expect(found.refuses('node?rolls=6,5')).toMatch(/Waiting for/);
  });

  it('rolls the MP of what it found, and asks where there are no dice', () => {
    const ghost = away.and('rarity?spirit=ghost&roll=40&hours=1', 'meet?faces=1,2,3,4');
    expect(ghost.sheet.met).toMatchObject({ name: 'Ghost', mp: 10, left: 10 });
    const wrong = away.and('rarity?spirit=ghost&roll=100&hours=1');
    expect(wrong.refuses('meet')).toMatch(/Its MP/);
    expect(wrong.and('meet?mp=30').sheet.met).toMatchObject({ name: 'The wrong spirit', mp: 30 });
    expect(wrong.and('part').refuses('part')).toMatch(/faces no spirit/);
  });
});

describe('a fight', () => {
  it('drains with Mastery, and tops the shaman up from the fetch', () => {
    // 16 against 4 is certain but for 96 and up. Each hit drains 1 + 1; the spirit's 01 drains 3.
    const won = played(START, level('spirit-mastery'), 'spirit-combat?enemy=4&faces=50,1,1,3,50,1,99');
    expect(won.sheet).toMatchObject({ mp: 16, fetch: 21, met: { mp: 4, left: 0 } });
  });

  it('can pause, and goes on from the spirit’s MP that are left', () => {
    const paused = played(START, 'meet?name=Imp&mp=5', 'spirit-combat?faces=50,2,99');
    expect(paused.sheet.met).toMatchObject({ mp: 5, left: 3 });
    expect(paused.and('spirit-combat?faces=50,3,99').sheet.met).toMatchObject({ name: 'Imp', mp: 5, left: 0 });
    expect(paused.refuses('spirit-combat?faces=50')).toMatch(/Waiting for/);
  });

  it('starts from the fetch’s MP when the shaman has none', () => {
    const { sheet } = played(`${START}&mp=0&fetch=20`, 'spirit-combat?enemy=1&faces=50,1,99');
    expect(sheet).toMatchObject({ mp: 16, fetch: 4 });
  });

  it('lost, sends the shaman home possessed until that spirit is beaten', () => {
    const lost = played(START, 'discorporate', 'set?mp=2&fetch=0', 'meet?name=Hag&mp=3', 'spirit-combat?faces=99,5,2');
    expect(lost.sheet).toMatchObject({ mp: 0, discorporate: false, possessed: true });
    expect(notices(lost)).toEqual(['Possessed by Hag, until you beat it.']);
    const freed = lost.and('wait?days=1', 'spirit-combat?possessor=1&faces=5,3,99');
    expect(freed.sheet).toMatchObject({ possessed: false, attention: [] });
  });

  it('is won as often as the exact odds say, in seeded play', async () => {
    const FIGHTS = 400;
    const shaman = played('shaman?pow=5&fetch-pow=2', level('spirit-defense-ability'), level('spirit-mastery'));
    const draws = await fc.sample(fc.noBias(fc.nat(299)), { seed: 12, numRuns: FIGHTS * 60 });
    const roll = (sides) => (draws.pop() % sides) + 1;
    const attack = (active, passive) => {
      const face = roll(100);
      return face <= Math.min(95, Math.max(5, 50 + 5 * (active - passive))) ? [face, roll(3)] : [face];
    };
    const wins = Array.from({ length: FIGHTS }).filter(() => {
      const faces = [];
      let [pool, foe] = [7, 9];
      while (pool > 0 && foe > 0) {
        const score = Math.max(3, Math.min(5, pool));
        const [ours, its] = [attack(score, foe), attack(foe, score)];
        faces.push(...ours, ...its);
        [pool, foe] = [Math.max(0, pool - (its[1] ?? 0)), Math.max(0, foe - (ours[1] ? ours[1] + 1 : 0))];
      }
      const { sheet } = shaman.and(`spirit-combat?enemy=9&faces=${faces}`);
      expect([sheet.mp + sheet.fetch, sheet.possessed]).toEqual([pool, foe > 0]);
      return pool > 0;
    }).length;

    const exact = calculate('spirit-combat', 'mp=5&fetch=2&defense=1&mastery=1&enemy=9').results.win.value / 100;
    expect(Math.abs(wins / FIGHTS - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / FIGHTS));
  });
});

describe('the fetch’s traps', () => {
  const trapper = played(START, level('spirit-trapping'));

  it('hold one spirit a level, with no more MP than the fetch has now', () => {
    expect(played(START).refuses('trap?name=Imp&mp=4')).toMatch(/no Spirit Trapping/);
    expect(trapper.and('set?fetch=9').refuses('trap?name=Imp&mp=10')).toMatch(/fetch has 9 MP/);
    const full = trapper.and('trap?name=Imp&mp=24');
    expect(full.refuses('trap?name=Wisp&mp=1')).toMatch(/fetch is full/);
    expect(full.and('release?item=1', 'trap?name=Wisp&mp=1').sheet.spirits).toMatchObject([{ name: 'Wisp', mp: 1 }]);
  });

  it('take a beaten spirit with nothing typed, and warn when the fetch falls below it', () => {
    const held = trapper.and('meet?name=Imp&mp=3', 'spirit-combat?faces=50,3,99', 'trap');
    expect(held.sheet).toMatchObject({ spirits: [{ name: 'Imp', mp: 3 }], attention: [] });
    expect(notices(held.and('set?fetch=2'))).toEqual(['The fetch is down to 2 MP, and holds Imp with 3.']);
  });
});

describe.each([
  ['hide-soul', 'enemy=17'],
  ['cure-disease', 'pow=10&faces=3,4&roll=20'],
])('%s', (ability, rest) => {
  const able = played(START, level(ability), level(ability));

  it('spends the fetch’s MP, or the shaman’s own', () => {
    expect(able.and(`${ability}?mp=2&${rest}`).sheet).toMatchObject({ mp: 16, fetch: 22 });
    expect(able.and(`${ability}?mp=2&from=self&${rest}`).sheet).toMatchObject({ mp: 14, fetch: 24 });
  });

  it('is refused above its level, or without it', () => {
    expect(able.refuses(`${ability}?mp=3`)).toMatch(/2 allows 2 MP at most/);
    expect(played(START).refuses(`${ability}?mp=1`)).toMatch(/Oru has no /);
  });
});
