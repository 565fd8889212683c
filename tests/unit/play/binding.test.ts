import { describe, expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { actorOf } from '../../../src/lib/play/action';
import { attemptOf } from '../../../src/lib/play/attempt';
import { GAMES } from '../../../src/lib/systems';
import { replay } from '../../../src/lib/journal/replay';
import { played } from '../../support/play';

const START = 'binding?name=Oyuna&skill=75&mp=10&silver=2000&irs=4';
const bought = played(START, 'fetish?action=buy&name=Bear&intensity=2&roll=4');
const notices = ({ sheet }) => sheet.attention.map(({ text }) => text.replaceAll('\u00a0', ' '));

describe('fetish', () => {
  it('buys at the listed price, in a week, with POW from the d6', () => {
    const fetishes = [{ name: 'Bear', intensity: 2, pow: 16, state: 'held' }];
    expect(bought.sheet).toMatchObject({ silver: 1600, irs: 2, mp: 10, day: 8, hour: 8, fetishes });
  });

  it('upgrades for the difference, in no time', () => {
    const fetishes = [{ name: 'Bear', intensity: 3, pow: 19 }];
    const { sheet } = bought.and('fetish?action=upgrade&item=1&intensity=3&roll=1');
    expect(sheet).toMatchObject({ silver: 400, irs: 1, day: 8, fetishes });
  });

  it('swaps for half the silver and no IRs, and the new spirit is held', () => {
    const { sheet } = bought.and('command?item=1&roll=90', 'fetish?action=swap&item=1&roll=1&name=Elk');
    const fetishes = [{ name: 'Elk', intensity: 2, pow: 13, state: 'held' }];
    expect(sheet).toMatchObject({ silver: 1400, irs: 2, day: 8, fetishes, attention: [] });
  });

  it.each([
    ['action=buy&name=Elk&intensity=1', /POW roll/],
    ['action=buy&intensity=1&roll=1', /Name/],
    ['action=buy&name=Elk&intensity=1&roll=7', /from 1 to 6/],
    ['action=buy&name=Elk&intensity=3&roll=1', /3 IR, and Oyuna has 2/],
    ['action=buy&name=Elk&intensity=4&roll=1', /3,200 silver, and Oyuna has 1,600/],
    ['action=buy&name=Elk&intensity=5&roll=1', /play it out/],
    ['action=upgrade&from=2&intensity=3&roll=1', /Fetish/],
    ['action=upgrade&item=2&intensity=3&roll=1', /from 1 to 1/],
    ['action=upgrade&item=1&intensity=2&roll=1', /must raise/],
    ['action=upgrade&item=1&from=3&intensity=4&roll=1', /is Intensity 2/],
    ['action=swap&item=1&intensity=3&roll=1', /is Intensity 2/],
  ])('refuses %s', (values, reason) => expect(bought.refuses(`fetish?${values}`)).toMatch(reason));

  it('keeps the cost of an upgrade whose purchase is undone, and touches no other fetish', () => {
    const steps = ['add?list=fetishes&name=Owl&pow=9', 'fetish?action=upgrade&item=1&intensity=3&roll=1'];
    const undone = bought.and(...steps).undo(1);
    expect(undone.sheet).toMatchObject({ silver: 800, irs: 3, day: 1, fetishes: [{ name: 'Owl', pow: 9 }] });
    expect(notices(undone)).toEqual([expect.stringMatching(/Upgraded Bear.*gone/)]);
  });

  it('takes Intensity from a POW that is written by hand, unless it is given too', () => {
    const intensityAfter = (step) => bought.and(step).sheet.fetishes.at(-1).intensity;
    expect(intensityAfter('add?list=fetishes&name=Owl&pow=12')).toBe(1);
    expect(intensityAfter('edit?list=fetishes&item=1&pow=19')).toBe(3);
    expect(intensityAfter('edit?list=fetishes&item=1&pow=19&intensity=2')).toBe(2);
  });
});

describe('bind', () => {
  const withSkill = (skill) => played(START, `set?skill=${skill}`);

  it.each([
    [81, 'intensity=3&attitude=friendly&double=1&faces=4', { silver: 1200, irs: 1, day: 5 }, 20],
    [61, 'intensity=1&attitude=neutral&total=9', { silver: 1900, irs: 3, day: 10 }, 8],
    [81, 'intensity=2&attitude=hostile&double=1&faces=1,2', { silver: 1800, irs: 2, day: 10 }, 14],
  ])('at %i%% binds %s, and at one less does not', (skill, values, left, pow) => {
    const step = `bind?name=Elk&roll=2&${values}`;
    expect(withSkill(skill).and(step).sheet).toMatchObject({ ...left, fetishes: [{ pow, state: 'held' }] });
    expect(withSkill(skill - 1).refuses(step)).toMatch(`takes Spirit Binding ${skill}%`);
  });

  it.each([
    [START, 'name=Elk&faces=3', /POW roll/],
    [START, 'name=Elk&roll=3', /Days roll/],
    [START, 'faces=3&roll=3', /Name/],
    ['binding?silver=100&irs=1', 'name=Elk&faces=3&roll=3', /Your skill/],
    ['binding?skill=75&silver=99&irs=1', 'name=Elk&faces=3&roll=3', /100 silver/],
  ])('%s cannot bind with %s', (start, values, reason) => {
    expect(played(start).refuses(`bind?intensity=1&attitude=friendly&${values}`)).toMatch(reason);
  });
});

describe('command, recall and break', () => {
  // At 75% a critical is 1–8.
  it.each([
    [8, 10, 'commanded'],
    [9, 9, 'commanded'],
    [75, 9, 'commanded'],
    [76, 9, 'loose'],
    [100, 9, 'loose'],
  ])('a roll of %i leaves %i MP, and the spirit %s', (roll, mp, state) => {
    expect(bought.and(`command?item=1&roll=${roll}`).sheet).toMatchObject({ mp, day: 8, fetishes: [{ state }] });
  });

  it('says how far a loose spirit roams: its own POW', () => {
    const loose = bought.and('command?item=1&roll=80');
    expect([loose.answer.results.range.value, loose.sheet.fetishes[0].roams]).toEqual([16, 16]);
    expect(notices(loose)).toEqual(['Bear is loose, up to 16 m from its fetish.']);
  });

  it('needs a fetish, a roll and 1 MP, even for a critical', () => {
    expect(played(START).refuses('command?roll=1')).toMatch(/no fetish/);
    expect(bought.refuses('command?item=1')).toMatch(/Roll/);
    expect(bought.and('set?mp=0').refuses('command?item=1&roll=1')).toBe('This takes 1 MP, and Oyuna has 0.');
  });

  it('recalls only a commanded spirit, for nothing', () => {
    const { sheet } = bought.and('set?mp=1', 'command?item=1&roll=50', 'recall?item=1');
    expect(sheet).toMatchObject({ mp: 0, fetishes: [{ state: 'held' }] });
    expect(bought.refuses('recall?item=1')).toMatch(/in its fetish already/);
    expect(bought.and('command?item=1&roll=80').refuses('recall?item=1')).toMatch(/is loose/);
  });

  it('breaks a fetish, and MP that another copy spent on it stay spent', () => {
    const broken = bought.and('break?item=1');
    expect(broken.sheet).toMatchObject({ silver: 1600, fetishes: [] });
    const merged = play.merge(broken.character, bought.and('command?item=1&roll=80').character);
    expect(play.sheet(merged)).toMatchObject({ mp: 9, fetishes: [] });
  });

  it('regains no MP with time', () => {
    expect(bought.and('command?item=1&roll=50', 'wait?days=30').sheet.mp).toBe(9);
  });
});

it('fills the calculators that only describe a spirit from a fetish', () => {
  const { system, actions } = GAMES.get('binding');
  const actor = actorOf(system, replay(system, bought.character.entries).state);
  expect(attemptOf(actions.intensity, actor, { item: '1' }).fills).toEqual({ pow: '16' });
  expect(attemptOf(actions.ancestor, actor, { item: '1' }).fills).toEqual({ intensity: '2', roll: '4' });
});

it('has an example with a spirit held and another commanded', () => {
  expect(play.sheet(play.example('binding')).fetishes.map(({ state }) => state)).toEqual(['held', 'commanded']);
});
