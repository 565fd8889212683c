import { expect, test } from 'vitest';
import { play } from '../../../src/lib';
import { played } from '../../support/play';

const BEAR = 'fetish?action=buy&name=Bear&intensity=3&roll=4';
const binder = played('binding?skill=75&mp=0&silver=1000&irs=4');
const lastLine = ({ character }) => play.journal(character).at(-1).text;

test('a cost is overruled for one action, and the journal says so', () => {
  expect(binder.refuses(BEAR)).toMatch(/^This takes 1,600 silver/);
  const bought = binder.and(`${BEAR}&cost-silver=900`);
  expect(bought.sheet).toMatchObject({ silver: 100, irs: 1, day: 8 });
  expect(lastLine(bought)).toMatch(/−900 silver.*overruled from 1,600 silver/);
  expect(bought.refuses('fetish?action=buy&name=Elk&intensity=1&roll=4')).toMatch(/^This takes 200 silver/);
  expect(bought.undo(1).sheet.silver).toBe(1000);
});

test('a cost can be waived, raised, or added where there was none', () => {
  expect(binder.and(`${BEAR}&cost-silver=0&cost-irs=4&cost-hours=0`).sheet).toMatchObject({
    silver: 1000,
    irs: 0,
    day: 1,
  });
  expect(played('shaman?pow=15&fetch-pow=20', 'discorporate?cost-mp=2&cost-hours=0').sheet).toMatchObject({
    mp: 13,
    hour: 8,
  });
});

test('an overruled cost must still be affordable and valid', () => {
  expect(binder.refuses(`${BEAR}&cost-silver=1001`)).toMatch(/^This takes 1,001 silver/);
  expect(binder.refuses(`${BEAR}&cost-silver=-5`)).toMatch(/from 0/);
  expect(binder.refuses(`${BEAR}&cost-gold=5`)).toMatch(/Use cost-mp, cost-silver/);
});

test('a cost that must be in hand before the roll is overruled too', () => {
  const game = binder.and(`${BEAR}&cost-silver=0`);
  expect(game.refuses('command?item=1&roll=1')).toMatch(/^This takes 1 MP/);
  expect(game.and('command?item=1&roll=50&cost-mp=0').sheet).toMatchObject({
    mp: 0,
    fetishes: [{ state: 'commanded' }],
  });
});

test('the usual cost, typed in, overrules nothing', () => {
  expect(lastLine(binder.and('fetish?action=buy&name=Elk&intensity=1&roll=4&cost-silver=200'))).not.toMatch(
    /overruled/,
  );
});

test('a cost in POW is overruled, and a gain is left alone', () => {
  const shaman = played('shaman?pow=15&fetch-pow=20');
  expect(shaman.and('join-cult?name=Raven&cost-pow=0').sheet.pow).toBe(15);
  expect(shaman.and('sacrifice?points=2&cost-pow=1').sheet).toMatchObject({ pow: 14, 'fetch-pow': 22 });
});

test('a cost is overruled from what the roll would have cost', () => {
  const caster = played('shaman?pow=15&fetch-pow=20&casting=60', 'learn?name=Heal&points=3');
  const critical = caster.and('cast?spells=Heal&roll=1&cost-fetch=3');
  expect(critical.sheet.fetch).toBe(17);
  expect(lastLine(critical)).toMatch(/overruled from 1 fetch MP/);
  expect(caster.and('set?fetch=2', 'cast?spells=Heal&roll=1&cost-fetch=1').sheet.fetch).toBe(1);
  expect(lastLine(caster.and('discorporate?cost-hours=2'))).toMatch(/overruled from 1 hour$/);
});

test.each(['join-cult?name=Raven', 'sacrifice?points=1', 'summon-cult?name=Raven&home=1&skill=40&roll=80'])(
  'POW overruled in %s takes no MP with it',
  (step) => expect(played('shaman?pow=15&fetch-pow=20', `${step}&cost-pow=3`).sheet).toMatchObject({ pow: 12, mp: 15 }),
);
