import { expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { canMergeAfterCheckpoint, replayAndCheckpoint, START, withRecent } from '../../../src/lib/journal/checkpoint';
import { entriesNotIn, excerptOf } from '../../../src/lib/journal/entries';
import { replay } from '../../../src/lib/journal/replay';
import { merge } from '../../../src/lib/journal/schema';
import { GAMES } from '../../../src/lib/systems';
import { seededDice } from '../../support/dice';
import { played } from '../../support/play';

const { system } = GAMES.get('druid');
const STEPS = [
  'media?cycle=sered&harvest=sickle',
  'throw?level=1&cycle=sered&sprig=1&roll=9',
  'set?sp=40',
  'set?sp=30',
  'adjust?ip=50',
  'wait?hours=9',
  'new-moon',
];

it.each([1e4, 2e4, 3e4])('replaying from a checkpoint gives what replaying it all does (seed %i)', (seed) => {
  const die = seededDice(seed);
  const step = (copy) => {
    const back = die(10) > 1 ? 0 : die(die(4) > 1 ? 20 : copy.entries.length);
    const undone = back && play.undo(copy, copy.entries.at(-back)?.id);
    return undone?.entries ? undone : (play.act(copy, ...STEPS[die(STEPS.length) - 1].split('?')).character ?? copy);
  };
  let [mine, theirs] = Array(2).fill(played('druid?drl=4&sp-total=40&ip=100').character);
  let device = replayAndCheckpoint(system, START, mine.entries);
  const paths = { recent: 0, whole: 0 };
  const take = (next) => {
    const added = entriesNotIn(mine.entries, next.entries);
    const path = canMergeAfterCheckpoint(device, { entries: added }) ? 'recent' : 'whole';
    paths[path] += Number(device.checkpoint.count > 0);
    device = path === 'recent' ? withRecent(system, device, added) : replayAndCheckpoint(system, START, next.entries);
    mine = next;
    expect(device.state).toEqual(replay(system, mine.entries).state);
    expect(device.recent).toEqual(mine.entries.slice(device.checkpoint.count));
  };
  while (mine.entries.length < 300) {
    take(step(mine));
    if (die(8) > 1) continue;
    for (let count = die(6); count > 0; count--) theirs = step(theirs);
    take(play.merge(mine, theirs));
    take(step(mine));
    if (die(4) > 1) theirs = mine;
  }
  expect(paths.recent).toBeGreaterThan(5 * paths.whole);
  expect(paths.whole).toBeGreaterThan(0);
});

it('an excerpt brings a copy that overlaps it up to date, and no other', () => {
  const early = played('druid', 'note?text=1');
  const later = early.and('note?text=2');
  const { character } = later.and('note?text=3', 'note?text=4');
  expect(merge(later.character, excerptOf(character, 2))).toEqual(character);
  expect(merge(early.character, excerptOf(character, 2)).impossible).toMatch(/lacks earlier ones/);
  expect(merge(early.character, excerptOf(character, 0)).impossible).toMatch(/lacks earlier ones/);
  expect(play.sheet(excerptOf(character, 2)).impossible).toMatch(/lacks earlier ones/);
});

it('refuses more copies than it can merge quickly', () => {
  const { character } = played('druid');
  const copies = Array.from({ length: 201 }, () => play.act(character, 'note', 'text=Rain').character.entries[1]);
  expect(play.sheet({ ...character, entries: [...character.entries, ...copies] }).impossible).toMatch(
    /at most 200 copies/,
  );
});

it('merges one way for a whole campaign, on two runs', () => {
  let [gm, player] = Array(2).fill(played('druid?ip=0').character);
  for (let evening = 0; evening < 250; evening++) {
    player = play.act(player, 'adjust', 'ip=1').character;
    gm = play.act({ ...gm, entries: [...gm.entries, player.entries.at(-1)] }, 'adjust', 'ip=2').character;
  }
  expect(play.sheet(gm).ip).toBe(750);
});
