import { describe, expect, it } from 'vitest';
import { calculate, play } from '../../../src/lib';
import { truceOf } from '../../../src/lib/summoning/play/terms';
import { played } from '../../support/play';

// Each pair of traits gives another pool: Charisma + Occult is 5, Manipulation 4, Intelligence 7, and the prayer 3.
const liang = played(
  'summoning?name=Liang&charisma=2&manipulation=1&intelligence=4&occult=3&performance=1&essence=2&motes=10&willpower=5',
);
const notices = ({ sheet }) => sheet.attention.map(({ text }) => text);
const dice = (count) => `faces=${Array(count).fill(10)}`;

describe.each([
  ['beast?control=3', 5, 4, 'beast'],
  ['beast?rolling=command&control=3&words=1', 4, 5],
  ['pool?difficulty=2', 5, 5, 'other'],
  ['pool?ritual=demon', 5, 5, 'demon'],
  ['pool?ritual=elemental&essence=3', 5, 5, 'elemental'],
  ['pool?ritual=banish', 4, 5],
  ['pool?ritual=command&difficulty=2', 4, 5],
  ['mortal?willpower=2&essence=1&resist-successes=1', 4, 5, 'mortal'],
  ['ghost?rites=1', 6, 5, 'ghost'],
  ['beckon?essence=2&virtue=2&virtue-successes=1', 3, 5, 'spirit'],
])('%s', (ritual, pool, willpower, kind) => {
  const paid = { motes: 7, willpower, day: 1, hour: 8 };

  it(`rolls ${pool} dice, no more and no fewer`, () => {
    expect(liang.and(`${ritual}&${dice(pool)}`).answer.results.successes.value).toBe(2 * pool);
    expect(liang.refuses(`${ritual}&${dice(pool - 1)}`)).toMatch(/Waiting for: Faces/);
    expect(liang.refuses(`${ritual}&${dice(pool + 1)}`)).toMatch(/Too many faces/);
  });

  it('is paid for, success or not, and keeps only what comes and is named', () => {
    const summoned = kind ? [{ name: 'Ro', kind }] : [];
    expect(liang.and(`${ritual}&name=Ro&successes=6`).sheet).toMatchObject({ ...paid, summoned });
    expect(liang.and(`${ritual}&successes=6`).sheet).toMatchObject({ ...paid, summoned: [] });
    expect(liang.and(`${ritual}&name=Ro&successes=0`).sheet).toMatchObject({ ...paid, summoned: [] });
  });

  it('is refused with 2 motes', () => {
    expect(liang.and('set?motes=2').refuses(`${ritual}&successes=6`)).toMatch('3 motes, and Liang has 2');
  });
});

describe('the target’s traits are never the summoner’s', () => {
  it.each([
    ['mortal?essence=1&successes=3&resist-successes=0', /Their Willpower/],
    ['mortal?willpower=1&successes=3&resist-successes=0', /Their Essence/],
    ['beckon?virtue=2&successes=3&virtue-successes=1', /Its Essence/],
    ['pool?ritual=elemental&successes=3', /^Waiting for: Its Essence\.$/],
    ['demon-research?name=Octavian&successes=6', /Demon’s Essence/],
  ])('%s waits for them', (step, reason) => expect(liang.refuses(step)).toMatch(reason));

  it('gives a beast Intelligence 1, and the call the summoner’s range', () => {
    // Control 3 − 1, + 3 for seven words, − 1.
    const { results } = liang.and('beast?control=3&words=7&successes=1').answer;
    expect([results.command.value, results.range.value]).toEqual([4, 2]);
  });

  it('adds no Essence to a ghost’s difficulty', () => {
    // 2 in Creation, + 1 for Occult 2.
    expect(liang.and('set?occult=2', 'ghost?successes=1').answer.results.difficulty.value).toBe(3);
  });
});

it('needs Willpower to call a beast, but not to command it, and remembers its control rating', () => {
  const spent = liang.and('set?willpower=1', 'beast?name=Wolf&control=4&successes=2');
  expect(spent.refuses('beast?control=3&successes=2')).toMatch('1 Willpower, and Liang has 0');
  expect(spent.and('beast?rolling=command&name=wolf&words=1&successes=3').answer.results.command.value).toBe(3);
});

it('waits for the other side’s roll only when that can matter', () => {
  expect(liang.refuses('mortal?willpower=2&essence=1&successes=3')).toMatch(/Their faces/);
  expect(liang.refuses('beckon?essence=2&virtue=2&successes=2')).toMatch(/Virtue roll/);
  expect(liang.and('mortal?willpower=2&essence=1&successes=0').sheet.motes).toBe(7);
  expect(liang.and('beckon?essence=2&virtue=2&successes=1').sheet.motes).toBe(7);
  const unmoved = liang.and('beckon?name=Ro&essence=2&virtue=2&successes=2&virtue-successes=0');
  expect(unmoved.sheet).toMatchObject({ motes: 7, summoned: [] });
});

it('banishes the named demon on 2 successes, and nothing else', () => {
  const both = liang.and('set?motes=12', 'ghost?name=Ro&successes=3', 'pool?ritual=demon&name=Ro&successes=3');
  const left = (successes) => both.and(`pool?ritual=banish&name=ro&successes=${successes}`).sheet.summoned;
  expect(notices(both)).toEqual(['Ro is at large until it is banished.']);
  expect(left(1)).toHaveLength(2);
  expect(left(2)).toMatchObject([{ kind: 'ghost' }]);
});

describe('an elemental', () => {
  const SUMMON = 'pool?ritual=elemental&name=Cinder&essence=2&successes=2';
  const here = liang.and('wait?hours=27', SUMMON);
  const truce = ({ sheet }) => truceOf(sheet.summoned[0], sheet).text;

  it('keeps its truce for 24 hours', () => {
    expect([here, here.and('wait?hours=23'), here.and('wait?hours=24')].map(truce)).toEqual([
      'ends tomorrow at 11:00',
      'ends today at 11:00',
      'over',
    ]);
  });

  it('says that its truce is over, for a day', () => {
    const over = ['Cinder’s truce is over.'];
    expect([23, 24, 47, 48].map((hours) => notices(here.and(`wait?hours=${hours}`)))).toEqual([[], over, over, []]);
  });

  it('serves for a week', () => {
    expect(here.sheet.summoned).toMatchObject([{ truce: 3, service: 9 }]);
    expect([6, 7, 8].map((days) => notices(here.and(`wait?days=${days}`)))).toEqual([
      [],
      ['Cinder’s service ends today.'],
      ['Cinder’s service ended on day 9.'],
    ]);
  });

  it('counts its terms from the replayed day and hour', () => {
    expect(here.undo(1).sheet.summoned).toMatchObject([{ truce: 2, 'truce-hour': 8, service: 8 }]);
  });

  it('serves a season to the day that the player gives, and asks until then', () => {
    expect(here.and(`${SUMMON}&term=season&service=86`).sheet.summoned[1].service).toBe(86);
    expect(notices(liang.and(`${SUMMON}&term=season`))).toEqual(['Cinder’s service has no last day yet.']);
    expect(here.refuses(`${SUMMON}&term=season&service=1`)).toMatch('day 2 or later');
  });
});

describe('research', () => {
  const week = (values) => `demon-research?name=octavian&${values}`;
  const begun = liang.and('demon-research?name=Octavian&essence=5&successes=6');
  const three = begun.and(week('successes=4'), week('successes=7'));

  it('takes a week and no motes, and adds only a roll that meets the remembered Essence', () => {
    const research = [{ name: 'Octavian', needed: 25, progress: 13 }];
    expect(three.sheet).toMatchObject({ day: 22, motes: 10, research });
  });

  it('rolls Intelligence + Occult', () => {
    expect(begun.and(week(dice(7))).sheet.research[0].progress).toBe(20);
  });

  it('follows the ruling of each week, and leaves earlier weeks alone', () => {
    expect(begun.and(week('successes=7&research=threshold')).sheet.research[0].progress).toBe(9);
  });

  it('remembers a safer ritual', () => {
    const { sheet, answer } = liang.and(week('essence=3&safe=1&successes=9'), week('successes=3'));
    expect([sheet.research[0].needed, answer.results.needed.value, sheet.research[0].progress]).toEqual([18, 18, 12]);
  });

  it('keeps later weeks when the first is undone', () => {
    expect(three.undo(1).sheet).toMatchObject({ day: 15, research: [{ needed: 25, progress: 7 }], attention: [] });
  });

  it('makes one project of two that copies began apart', () => {
    const merged = play.merge(begun.character, liang.and(week('essence=5&successes=5')).character);
    expect(play.sheet(merged).research).toMatchObject([{ progress: 11 }]);
  });

  it('goes on from a project that was written in by hand, or begun elsewhere', () => {
    const steps = [week('essence=5&successes=5'), week('successes=5')];
    const written = liang.and('add?list=research&name=Octavian&needed=25&progress=10', ...steps);
    expect(written.sheet.research).toMatchObject([{ essence: 5, progress: 20 }]);
    expect(liang.and(week('essence=5&progress=10&successes=5')).sheet.research[0].progress).toBe(15);
  });

  it('is refused without a name or a roll, or when the pool can never get there', () => {
    expect(liang.refuses('demon-research?essence=5&successes=6')).toMatch(/Demon/);
    expect(begun.refuses(week(''))).toMatch(/Faces/);
    expect(liang.refuses(week('essence=15&successes=1'))).toMatch(/never finish/);
  });

  it('once finished, is tried for 3 motes, with no roll and in no time', () => {
    const finished = three.and(week('successes=12'));
    expect(finished.sheet).toMatchObject({ motes: 10, research: [{ progress: 25, finished: true }] });
    expect(finished.and(week('')).sheet).toMatchObject({ motes: 7, day: 29, summoned: [] });
    expect(finished.and(week('comes=1')).sheet.summoned).toMatchObject([{ name: 'Octavian', kind: 'demon' }]);
    expect(finished.and('set?motes=2').refuses(week(''))).toMatch('3 motes');
  });
});

describe('aspects', () => {
  const RITUALS = [
    ['beast?control=3', 'beasts', 1],
    ['beast?rolling=command&control=3&words=1', 'beasts', 1],
    ['pool?ritual=command&difficulty=2', 'beasts', 1],
    ['mortal?willpower=2&essence=1&resist-successes=1', 'mortals', 1],
    ['pool?ritual=demon', 'demons', 2],
    ['pool?ritual=banish', 'demons', 2],
    ['demon-research?name=Octavian&essence=2', 'demons', 2],
    ['pool?ritual=elemental&essence=3', 'elementals', 2],
    ['beckon?essence=2&virtue=2&virtue-successes=1', 'spirits', 3],
  ];

  it.each(RITUALS)('%s is of %s, and needs Occult %i unless that is blank', (ritual, _, least) => {
    const at = (occult) => liang.and(`set?occult=${occult}`).refuses(`${ritual}&successes=3`);
    expect(at(least - 1)).toMatch(`takes Occult ${least}, and Liang has ${least - 1}.`);
    expect([at(least), at('')]).toEqual([undefined, undefined]);
  });

  it.each(RITUALS)('%s needs %s on the list, once any aspect is listed', (ritual, aspect) => {
    const [medium, step] = [liang.and('add?list=aspects&name=ghosts'), `${ritual}&successes=3`];
    expect(medium.refuses(step)).toMatch('is not among Liang’s aspects');
    expect(medium.and(`add?list=aspects&name=${aspect}`).refuses(step)).toBeUndefined();
    expect(medium.and('remove?list=aspects&item=1').refuses(step)).toBeUndefined();
  });

  it('never bar a plain pool, or a ghost, which takes its penalty', () => {
    const novice = liang.and('set?occult=0', 'add?list=aspects&name=beasts');
    expect(novice.and('pool?difficulty=1&successes=1').sheet.motes).toBe(7);
    // 2 in Creation, + 3 for no Occult.
    expect(novice.and('ghost?successes=1').answer.results.difficulty.value).toBe(5);
  });

  it('keep a narrowing, which leaves an attempt at 3 motes', () => {
    const soldier = liang.and('add?list=aspects&name=spirits&narrowing=War Gods');
    expect(soldier.sheet.aspects).toMatchObject([{ name: 'spirits', narrowing: 'War Gods' }]);
    expect(play.journal(soldier.character).at(-1).text).toBe('Added by hand: Spirits (War Gods)');
    expect(soldier.and('beckon?essence=2&virtue=2&successes=1').sheet.motes).toBe(7);
    expect(soldier.refuses('add?list=aspects&name=spirits')).toMatch('already an aspect');
  });
});

describe('a flawed ritual', () => {
  const figures = ({ results }) => ['wards', 'flawed-willpower', 'flawed-essence'].map((name) => results[name]?.text);
  const lastLine = ({ character }) => play.journal(character).at(-1).text;
  const NONE = [undefined, undefined, undefined];
  const TRY = 'demon-research?name=Octavian';
  const finished = liang.and('set?essence=4', `${TRY}&essence=2&successes=4`);

  it.each([
    ['progress=9', ['Half', '4', '0']],
    ['progress=6&successes=3', ['Half', '4', '0']],
    ['progress=8', NONE],
    ['progress=18&safe=1', NONE],
  ])('in the calculator, at Essence 3 with %s', (stage, expected) => {
    const answer = calculate('demon-research', `pool=6&essence=3&your-willpower=7&your-essence=2&${stage}`);
    expect(figures(answer)).toEqual(expected);
  });

  it('shows the summoner’s own figures when it is finished and when it is tried, and changes neither', () => {
    for (const game of [finished, finished.and(`${TRY}&comes=1`)]) {
      expect(figures(game.answer)).toEqual(['Half', '2', '1']);
      expect(lastLine(game)).toContain('half wards, Willpower as 2, Essence as 1');
      expect(game.sheet).toMatchObject({ willpower: 5, essence: 4 });
    }
  });

  it('takes a typed Willpower for this once, and a missing Essence for good', () => {
    const blank = finished.and('set?essence=');
    expect(lastLine(blank.and(TRY))).toContain('Essence 3 lower');
    const typed = blank.and(`${TRY}&your-willpower=9&your-essence=5`);
    expect(lastLine(typed)).toContain('Willpower as 6, Essence as 2');
    expect(typed.sheet).toMatchObject({ willpower: 5, essence: 5 });
  });

  it('is any finished project but a safer one, even if it was written in with no Essence', () => {
    const tried = (safe) => liang.and(`add?list=research&name=Octavian&needed=4&progress=4&safe=${safe}`, TRY);
    expect([figures(tried(0).answer), figures(tried(1).answer)]).toEqual([['Half', '2', '0'], NONE]);
    expect(lastLine(tried(1))).not.toContain('flawed');
  });
});

it('regains no motes or Willpower with time', () => {
  expect(liang.and('beast?control=3&successes=1', 'wait?days=30').sheet).toMatchObject({ motes: 7, willpower: 4 });
});

it('has an example with a project and an elemental', () => {
  const lists = { research: [{ progress: 6, needed: 16 }], summoned: [{ kind: 'elemental' }] };
  expect(play.sheet(play.example('summoning'))).toMatchObject(lists);
});
