import { describe, expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { after, fallsDue, inStep, nextMorning } from '../../../src/lib/play/shared-clock';
import { played } from '../../support/play';
import { SheetPage } from '../../support/forms';

// A round's faces are the shaman's d100 and, after a success, its d3; then the enemy's d100 and d3.
const [hit, hurt] = [(points) => `10,${points},99`, (points) => `99,10,${points}`];
const shaman = played('shaman?name=Oru&pow=12&fetch-pow=20');
const facing = shaman.and('meet?name=Wraith&mp=17', 'meet?name=Ghost&mp=9');
const left = ({ sheet }) => sheet.foes.map((foe) => `${foe.name} ${foe.left}`);

describe('several foes', () => {
  it('each keep their own MP, and the latest is the default', () => {
    const fought = facing.and(`spirit-combat?foe=1&faces=${hit(3)}`, `spirit-combat?faces=${hit(2)}`);
    expect([left(fought), fought.sheet.met.name]).toEqual([['Wraith 14', 'Ghost 7'], 'Ghost']);
  });

  it.each(['spirit-combat', 'banish-spirit', 'hide-soul'])('can each be chosen in the form of %s', (action) => {
    const [wraith, ghost] = facing.entries;
    const enemy = (page) => page.answer.values.enemy;
    const page = new SheetPage(facing).open(action);
    expect([enemy(page), enemy(page.choose('foe', wraith)), enemy(page.choose('foe', ghost))]).toEqual([
      '9',
      '17',
      '9',
    ]);
    expect(enemy(new SheetPage(facing).open(`${action}?foe=${wraith}`))).toBe('17');
  });

  it('leave one at a time, or all together when the shaman comes home', () => {
    expect(left(facing.and('part?foe=1'))).toEqual(['Ghost 9']);
    expect(left(facing.and('discorporate', 'return'))).toEqual([]);
  });

  it('each possess the shaman until they are beaten', () => {
    const weak = played('shaman?pow=3&fetch-pow=1&fetch=0', 'meet?name=First&mp=3', 'meet?name=Second&mp=3');
    const twice = weak.and(
      `spirit-combat?foe=1&faces=${hurt(3)}`,
      'set?mp=3',
      `spirit-combat?foe=2&faces=${hurt(3)}`,
      'set?mp=3',
    );
    const once = twice.and(`spirit-combat?foe=2&faces=${hit(3)}`);
    expect(once.sheet).toMatchObject({ possessed: true, foes: [{ name: 'First', possessing: true }] });
    expect(once.and(`spirit-combat?faces=${hit(3)}`).sheet).toMatchObject({ possessed: false, foes: [] });
  });

  it('are all there after two copies each meet one', () => {
    const merged = play.merge(
      shaman.and('meet?name=Wraith&mp=17').character,
      shaman.and('meet?name=Ghost&mp=9').character,
    );
    expect(left({ sheet: play.sheet(merged) }).toSorted()).toEqual(['Ghost 9', 'Wraith 17']);
  });
});

describe('the fetch', () => {
  it('steps in on its own MP', () => {
    expect(facing.and(`spirit-combat?foe=1&intercept=1&faces=${hurt(3)}`).sheet).toMatchObject({ mp: 12, fetch: 17 });
  });

  it('cannot while the shaman is out of the body', () => {
    expect(facing.and('discorporate').refuses(`spirit-combat?intercept=1&faces=${hurt(3)}`)).toMatch(/discorporate/);
  });
});

it('charges a rival shaman’s own sheet for what a fight drained', () => {
  const page = new SheetPage(shaman.and('meet?name=Kesh&mp=10&pow=10&fetch=8&character=kesh')).open('spirit-combat');
  // Kesh's fetch makes up the 3 MP that were drained.
  const { other } = page.type('faces', hit(3)).proposal;
  expect(other).toMatchObject({ character: 'kesh', entry: { effects: [{ do: 'adjust', values: { fetch: -3 } }] } });
});

it('does not possess a rival by driving them out', () => {
  const possessed = shaman.and('meet?name=Kesh&mp=3&pow=3&character=kesh', 'edit?list=foes&item=1&possessing=1');
  const { label, other } = new SheetPage(possessed).open('spirit-combat').type('faces', hit(3)).proposal;
  expect([label, other.entry.effects]).toEqual([
    expect.stringMatching(/expelled/),
    [{ do: 'adjust', values: { mp: -3 } }],
  ]);
});

describe('a table’s clock', () => {
  const at = (day, hour) => ({ day, hour });

  it('leaves out a character who is over a day from the others', () => {
    expect(inStep([at(40, 6), at(2, 6), at(3, 6), at(2, 20)])).toEqual([at(2, 6), at(3, 6), at(2, 20)]);
  });

  it('brings everyone to one morning, which one of them may have reached already', () => {
    expect(nextMorning([at(1, 9), at(1, 22)])).toEqual(at(2, 8));
    expect(nextMorning([at(1, 22), at(2, 8)])).toEqual(at(2, 8));
    expect(nextMorning([at(2, 8), at(2, 8)])).toEqual(at(3, 8));
    expect(after([at(1, 9), at(1, 23)], 1)).toEqual(at(2, 0));
  });

  it('counts a deadline once time reaches it', () => {
    const reaches = (due, to) => fallsDue({ due }, at(1, 6), to);
    expect([reaches({ day: 2 }, at(1, 23)), reaches({ day: 2 }, at(2, 6))]).toEqual([false, true]);
    expect([reaches(at(1, 9), at(1, 8)), reaches(at(1, 9), at(1, 9))]).toEqual([false, true]);
  });
});

it('keeps a note on an item, and a reminder until it is done', () => {
  const noted = played(
    'binding?skill=70',
    'add?list=fetishes&name=Owl&pow=9&note=A feather',
    'note?text=Feed the owl&due=3',
  );
  expect(noted.sheet).toMatchObject({
    fetishes: [{ note: 'A feather' }],
    reminders: [{ text: 'Feed the owl', due: 3 }],
  });
  expect(noted.and('remove?list=reminders&item=1').sheet.reminders).toEqual([]);
});
