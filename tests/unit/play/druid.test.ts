import { describe, expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { Form } from '../../../src/lib/calculator/form';
import { replay } from '../../../src/lib/journal/replay';
import { proposeMove } from '../../../src/lib/play/acting';
import { actorOf } from '../../../src/lib/play/action';
import { attemptOf, playedCalculator } from '../../../src/lib/play/attempt';
import { GAMES } from '../../../src/lib/systems';
import { played } from '../../support/play';

const BRYN = 'druid?name=Bryn&drl=4&sp-total=40&ip=100';
const thrown = ({ answer }) => answer.results.throw.value;
const lastLine = ({ character }) => play.journal(character).at(-1).text;

const DRUID = GAMES.get('druid');
const actorIn = ({ character }) => actorOf(DRUID.system, replay(DRUID.system, character.entries).state);

/** The fields of an action's form, as a page would show them. */
function fieldsOf(game, action, given) {
  const attempt = attemptOf(DRUID.actions[action], actorIn(game), given);
  const form = new Form(attempt.calculator.inputs, attempt.values);
  playedCalculator(attempt).answer(form);
  return form.fields;
}

describe('throw', () => {
  it('spends level + 1 SP and five times the IP, success or not', () => {
    // 3 + 2 × 4 − 3 = 8, short of 13.
    const cast = played(BRYN, 'throw?level=3&roll=3');
    expect(cast.answer.results.result.text).toBe('Failure');
    expect(cast.sheet).toMatchObject({ sp: 36, ip: 80, day: 1, hour: 8 });
  });

  it('spends what was typed, where that is more or less than the base cost', () => {
    expect(played(BRYN, 'throw?level=3&sp=10&roll=9').sheet).toMatchObject({ sp: 30, ip: 50 });
    expect(played(BRYN, 'throw?level=3&sp=4&ip=12.5&roll=9').sheet).toMatchObject({ sp: 36, ip: 87.5 });
  });

  it('fills every trait and all tiredness, as they stood before the cast', () => {
    const start = 'druid?drl=4&fluency=100&char-plus=2&char-minus=1&sp-total=40&sp=10&ip=100&ist=2&fatigue-breaks=3';
    // 10 + 8 − 3 + 3 + 2, less 1, 2 of IST, 1 break point (10 is not below a quarter) and 3 of fatigue.
    const cast = played(start, 'throw?level=3&roll=10');
    expect(thrown(cast)).toBe(13);
    expect(cast.sheet['sp-breaks']).toBe(2);
  });

  it('takes a typed trait for this roll only', () => {
    const cast = played(BRYN, 'throw?level=3&drl=10&roll=10');
    expect([thrown(cast), cast.sheet.drl]).toEqual([27, 4]);
  });

  it('follows the ruling on extra SP that it is given', () => {
    expect(thrown(played(BRYN, 'throw?level=3&sp=7&roll=10'))).toBe(16);
    expect(thrown(played(BRYN, 'throw?level=3&sp=7&roll=10&extra-sp=old'))).toBe(18);
  });

  it('takes a known spell by its name in any case, with its own target', () => {
    const cast = played(
      BRYN,
      'learn?name=Tangle+Root&level=2&cycle=sered&target=17',
      'throw?spell=tangle++ROOT&roll=10',
    );
    expect([thrown(cast), cast.answer.results.result.text, cast.sheet.sp]).toEqual([16, 'Failure', 37]);
  });

  it.each([
    ['throw?level=3', /Waiting for: Roll/],
    ['throw?roll=10', /Waiting for: Spell Level/],
    ['throw?level=3&sp=41&ip=0&roll=10', /41 SP, and Bryn has 40/],
    ['throw?level=3&sp=21&roll=10', /105 IP, and Bryn has 100/],
    ['throw?spell=Fireball&roll=10', /^Spell: /],
    ['throw?level=3&sprig=1&cycle=sered&roll=10', /^Sprig: /],
    ['throw?level=eleven&roll=10', /^Spell Level: /],
  ])('refuses %s', (step, cause) => expect(played(BRYN).refuses(step)).toMatch(cause));
});

describe('sprigs', () => {
  const gathered = played(BRYN, 'media?cycle=yribt&harvest=sickle-bowl', 'media?cycle=druid&harvest=one-golden');

  it('keep their whole bonus until the cast', () => {
    expect(gathered.sheet.media).toMatchObject([
      { cycle: 'yribt', bonus: 6 },
      { cycle: 'druid', bonus: 7 },
    ]);
    expect(
      played(BRYN, 'media?cycle=Mistletoe&harvest=both-golden&festival=1&off-cycle=1&moons=2').sheet.media,
    ).toMatchObject([{ cycle: 'druid', bonus: 11, fresh: 13 }]);
  });

  it('are capped at the DrL, halved as mistletoe off its Cycle, and used once', () => {
    const holly = gathered.and('throw?level=1&cycle=yribt&sprig=1&roll=10');
    expect([thrown(holly), holly.sheet.media.length]).toEqual([10 + 8 - 1 + 4, 1]);
    expect(thrown(gathered.and('throw?level=1&cycle=sered&sprig=2&roll=10'))).toBe(10 + 8 - 1 + 3);
    expect(thrown(gathered.and('throw?level=1&cycle=druid&sprig=2&roll=10'))).toBe(10 + 8 - 1 + 4);
  });

  it('serve their own Cycle alone, which must be known', () => {
    expect(gathered.refuses('throw?level=1&cycle=sered&sprig=1&roll=10')).toMatch(/Holly serves only the Yribt/);
    expect(gathered.refuses('throw?level=1&sprig=1&roll=10')).toMatch(/Waiting for: The spell’s Cycle/);
  });

  it('may be of a Cult’s own Cycle', () => {
    const cult = played(BRYN, 'learn?name=Frost&level=1&cycle=Gelid', 'media?cycle=gelid&harvest=picked');
    expect(thrown(cult.and('throw?spell=Frost&sprig=1&roll=10'))).toBe(10 + 8 - 1 + 2);
  });

  it('lose 1 at each New Moon, to 0 at the least', () => {
    const faded = played(
      BRYN,
      'media?cycle=sered&harvest=given',
      'new-moon',
      'media?cycle=sered&harvest=sickle',
      'new-moon',
    );
    expect(faded.sheet.media.map(({ bonus }) => bonus)).toEqual([0, 2]);
    expect(faded.undo(4).sheet.media.map(({ bonus }) => bonus)).toEqual([0, 3]);
  });

  it('are named by id, so undoing an earlier harvest does not change which one withered', () => {
    const used = gathered.and('media?cycle=sered&harvest=picked', 'throw?level=1&cycle=druid&sprig=2&roll=10');
    expect(used.undo(1).sheet.media).toMatchObject([{ cycle: 'sered' }]);
  });

  it('leave the costs standing, and a notice, when the one that was used is undone', () => {
    const { sheet, and } = gathered.and('throw?level=1&cycle=yribt&sprig=1&roll=10').undo(1);
    expect(sheet).toMatchObject({
      sp: 38,
      media: [{ cycle: 'druid' }],
      attention: [{ text: expect.stringMatching(/is gone/) }],
    });
    expect(and(`acknowledge?entry=${sheet.attention[0].move.values.entry}`).sheet.attention).toEqual([]);
  });
});

describe('learn', () => {
  it('gives a standard Command its fixed level, from that DrL', () => {
    expect(played(BRYN, 'learn?cycle=sered&command=1').sheet.spells).toMatchObject([
      { name: 'Sered Command', level: 3 },
    ]);
    expect(played(BRYN).refuses('learn?cycle=yribt&command=1')).toMatch(/takes DrL 5, and Bryn has 4/);
    expect(played(BRYN).refuses('learn?cycle=yribt&command=1&level=1')).toMatch(/takes DrL 5/);
    expect(played(BRYN).refuses('learn?cycle=sered&command=1&level=1')).toMatch(/is level 3/);
    expect(played(BRYN).refuses('learn?name=Gelid+Command&cycle=Gelid&command=1&level=6')).toMatch(/takes DrL 6/);
  });

  it('counts a spell as 1 LL and a Command as 2, once there is a capacity', () => {
    const scholar = played(BRYN, 'learn?name=A&level=9', 'learn?name=B&level=1', 'learn?cycle=sered&command=1');
    expect(
      [undefined, 4, 3, 2, 1].map((capacity) => scholar.and(`set?capacity=${capacity ?? ''}`).sheet.penalty),
    ).toEqual([0, 0, -1, -1, -2]);
    expect(thrown(scholar.and('set?capacity=1', 'throw?spell=B&roll=10'))).toBe(10 + 8 - 1 - 2);
    expect(scholar.refuses('learn?name=a&level=1')).toMatch(/knows that spell already/);
  });
});

describe('learning time', () => {
  const TANGLE = 'learn?name=Tangle&level=3&cycle=yribt';

  it('passes the hours given, with their midnights, and none if they are left out', () => {
    expect(played(BRYN, `${TANGLE}&hours=24`).sheet).toMatchObject({ day: 2, hour: 8, ip: 50, spells: [{ level: 3 }] });
    expect(played(BRYN, `${TANGLE}&hours=26.4`).sheet).toMatchObject({ day: 2, hour: 11 });
    expect(played(BRYN, `${TANGLE}&hours=24&cost-hours=2`).sheet).toMatchObject({ day: 1, hour: 10 });
    expect(played(`${BRYN}&ist=2`, `${TANGLE}&scroll=1`).sheet).toMatchObject({ day: 1, hour: 8, ist: 2 });
  });

  it.each([
    [{ level: '3' }, '24'],
    [{ level: '3', scroll: '1' }, '26.4'],
    [{ cycle: 'sered', command: '1' }, '60'],
    [{ cycle: 'sered', command: '1', scroll: '1' }, '66'],
  ])('is offered for %o as %s hours', (given, hours) => {
    const move = { action: 'learn', values: { name: 'Mist', ...given } };
    expect(proposeMove(DRUID, actorIn(played(BRYN)), move).otherwise.values).toEqual({ hours });
  });

  it('puts a ratio on the Throw only if the player says that more was needed', () => {
    const cast = 'throw?spell=Tangle&roll=15';
    expect(thrown(played(BRYN, `${TANGLE}&hours=18`, cast))).toBe(20);
    expect(thrown(played(BRYN, `${TANGLE}&hours=18&needed=24`, cast))).toBe(15);
    expect(thrown(played(BRYN, `${TANGLE}&hours=30&needed=24`, cast))).toBe(20);
    expect(played(BRYN).refuses(`${TANGLE}&needed=24`)).toMatch(/Waiting for: Hours spent/);
  });

  it('is made up by further study', () => {
    const begun = played('druid?name=Bryn&drl=4&sp-total=40&ip=400', `${TANGLE}&hours=6.6&needed=26.4`);
    const half = begun.and('study?spell=Tangle&hours=6.6');
    expect(thrown(half.and('throw?spell=Tangle&roll=15'))).toBe(10);
    // 7 hours, 7 more, and 14 for the last 13.2.
    const done = half.and('study?spell=Tangle');
    expect(done.sheet).toMatchObject({ day: 2, hour: 12 });
    expect(thrown(done.and('throw?spell=Tangle&roll=15'))).toBe(20);
    expect(done.refuses('study?spell=Tangle')).toBe('Bryn has fully learnt Tangle.');
  });

  it('adds no field to an ordinary spell', () => {
    const [spell] = played(BRYN, `${TANGLE}&hours=24`).sheet.spells;
    expect(Object.keys(spell).sort()).toEqual(['command', 'cycle', 'id', 'level', 'name']);
  });
});

describe('a Counterspell', () => {
  const plain = played(BRYN, 'learn?name=Counterspell&level=4', 'learn?name=Tangle&level=4');
  const lasting = played(BRYN, 'learn?name=Ward&level=4&extendable=1');

  it('is of the Druid Cycle, and says what it subtracts', () => {
    expect(plain.sheet.spells[0].cycle).toBe('druid');
    // (13 + 8 − 4 − 12) ÷ 2 = 2.5.
    expect(lastLine(plain.and('throw?spell=Counterspell&roll=13'))).toBe(
      'Cast Counterspell (Throw 17, success): −5 SP, −25 IP, subtracts 2',
    );
    expect(lastLine(plain.and('throw?spell=Counterspell&roll=9'))).toMatch(/failure.*subtracts nothing$/);
    expect(lastLine(plain.and('throw?spell=Tangle&roll=13'))).not.toMatch(/subtracts/);
  });

  it('needs 1 more with a Protection Period, and pays for each further second', () => {
    expect(lastLine(lasting.and('throw?spell=Ward&roll=10'))).toMatch(/Throw 14, failure.*subtracts nothing$/);
    expect(lastLine(lasting.and('throw?spell=Ward&roll=16'))).toMatch(/Throw 20.*subtracts 3 for 1 s$/);
    // 20 − 3 × 2 ÷ 2 = 17, and (17 − 13) ÷ 2 = 2.
    expect(lastLine(lasting.and('throw?spell=Ward&roll=16&period=3'))).toMatch(/Throw 17.*subtracts 2 for 3 s$/);
    expect(plain.refuses('throw?spell=Counterspell&roll=16&period=3')).toMatch(/learnt with a Protection Period/);
  });
});

describe('a long wait', () => {
  const tired = played(`${BRYN}&sp=12`, 'media?cycle=yribt&harvest=sickle');

  it('refills SP and counts New Moons in one entry', () => {
    const rested = tired.and('wait?days=2&refill=1&moons=2');
    expect(rested.sheet).toMatchObject({ day: 3, sp: 40, ip: 25, media: [{ bonus: 1 }] });
    expect(lastLine(rested)).toBe(
      'Time passed: 2 days, 2 New Moons (every sprig loses 2), SP refilled (SP 12 → 40, IP 100 → 25)',
    );
    expect(rested.undo(2).sheet).toEqual(tired.sheet);
  });

  it('does neither unless it is told to, and never lowers SP', () => {
    expect(tired.and('wait?days=7').character.entries.at(-1).effects).toEqual([{ do: 'wait', hours: 168 }]);
    expect(played(`${BRYN}&sp=45`, 'wait?days=7&refill=1').sheet.sp).toBe(45);
    expect(played('binding?mp=3').refuses('wait?days=7&refill=1')).toMatch(/no “refill”/);
  });

  it('asks only after more than a day, and only if an answer can change something', () => {
    const opens = (game, given) => DRUID.actions.wait.opensForm(actorIn(game), given);
    expect([{ hours: '24' }, { hours: '25' }, { days: '7' }].map((given) => opens(tired, given))).toEqual([
      false,
      true,
      true,
    ]);
    expect(opens(played(BRYN), { days: '7' })).toBe(false);
    expect(fieldsOf(tired, 'wait', { hours: '3' })).toMatchObject({
      moons: { hidden: true },
      refill: { hidden: true },
    });
    expect(tired.and('wait?hours=8&refill=1').sheet.sp).toBe(40);
  });

  it('passes once when the GM’s copy waits too, and names New Moons that were counted twice', () => {
    const merged = (theirs) =>
      play.sheet(play.merge(tired.and('wait?days=7&refill=1&moons=1').character, tired.and(theirs).character));
    expect(merged('wait?days=7')).toMatchObject({ day: 8, sp: 40, media: [{ bonus: 2 }], attention: [] });
    expect(merged('wait?days=7&refill=1&moons=1')).toMatchObject({ media: [{ bonus: 2 }], attention: [] });
    expect(merged('wait?days=7&moons=1').attention[0].text).toMatch(/each counted New Moons/);
  });
});

describe('IP', () => {
  const WOODS = 'druid?drl=3.5&chmod=4&culture=woodlands&sp-total=20';

  it('come from instressing, at the present tiredness', () => {
    // Ic 8 × IsC 0.75.
    expect(played(WOODS, 'instress?subject=mammals').sheet.ip).toBe(6);
    // One break point and 1 s of IST take the Circs Mod to 0.8.
    expect(played(`${WOODS}&sp=9&ist=1`, 'instress?subject=mammals&times=5').sheet.ip).toBe(24);
    expect(played(WOODS).refuses('instress')).toMatch(/Waiting for: What you instress/);
  });

  it('add up exactly, so that ten tenths can be spent as one', () => {
    const steps = Array(50).fill('instress?ic=1');
    expect(played('druid?drl=1&sp-total=5', ...steps, 'summon-spirit?level=1').sheet.ip).toBe(0);
  });

  it('halve at each midnight and at no other hour, and any wait clears IST', () => {
    const evening = played(`${WOODS}&ip=101&ist=3`, 'wait?hours=15');
    expect(evening.sheet).toMatchObject({ ip: 101, ist: 0, day: 1, hour: 23 });
    expect(evening.and('wait?hours=1').sheet).toMatchObject({ ip: 50.5, day: 2, hour: 0 });
    expect(evening.and('wait?hours=1&days=2').sheet).toMatchObject({ ip: 12.625, day: 4, hour: 0 });
  });

  it('follow the Instress Table, and stay a small fraction after years', () => {
    const day = ['adjust?ip=1', 'wait?days=1'];
    expect(played(WOODS, ...Array(6).fill(day).flat(), 'adjust?ip=1').sheet.ip).toBe(1.984375);
    const years = played(`${WOODS}&ip=100&spirit=1`, 'wait?days=3650');
    expect(years.sheet.ip).toBeGreaterThan(0);
    expect(years.sheet.ip).toBeLessThan(1e-12);
  });
});

it.each([
  [40, 0],
  [20, 0],
  [19, 1],
  [10, 1],
  [9, 2],
  [4, 3],
  [1, 5],
  [0, 5],
])('%i of 40 SP is %i break points', (sp, breaks) => {
  expect(played(`${BRYN}&sp=${sp}`).sheet['sp-breaks']).toBe(breaks);
});

describe('a summoned spirit', () => {
  it('costs its level in SP, and follows until it is dismissed or the IP run out', () => {
    const followed = played('druid?drl=4&sp-total=20&ip=25', 'summon-spirit?level=3');
    expect(followed.sheet).toMatchObject({ sp: 17, ip: 10, spirit: 3 });
    expect(followed.and('dismiss').sheet).toMatchObject({ sp: 17, ip: 10, spirit: 0 });
    const spent = followed.and('throw?level=1&roll=10', 'adjust?ip=50');
    expect(spent.sheet.spirit).toBe(0);
    expect(spent.undo(2).sheet.spirit).toBe(3);
    expect(spent.refuses('dismiss')).toMatch(/No spirit follows/);
  });

  it('limits only the Spell Level for which its Maximum Throw was given, until it leaves', () => {
    const capped = played(BRYN, 'summon-spirit?level=2', 'throw?level=2&roll=15&cap=14');
    const throwAt = (game, level) => thrown(game.and(`throw?level=${level}&roll=15`));
    expect([1, 2, 3].map((level) => throwAt(capped, level))).toEqual([22, 14, 20]);
    expect([1, 2].map((level) => throwAt(capped.and('throw?level=1&roll=15&cap=17'), level))).toEqual([17, 14]);
    expect([2, 3].map((level) => throwAt(played(`${BRYN}&spirit=2&cap=14`), level))).toEqual([14, 20]);
    expect(throwAt(capped.and('dismiss'), 2)).toBe(21);
    expect(throwAt(capped.and('summon-spirit?level=2'), 2)).toBe(21);
  });

  it('is a level lower for each second of IST, and is paid for even if none comes', () => {
    expect(played(`${BRYN}&ist=1`, 'summon-spirit?level=3').sheet).toMatchObject({ sp: 37, ip: 85, spirit: 2 });
    expect(played(`${BRYN}&ist=5`, 'summon-spirit?level=3').sheet).toMatchObject({ sp: 37, ip: 85, spirit: 0 });
  });
});

describe('shapechange', () => {
  it('needs DrL 6', () =>
    expect(played('druid?drl=5.9999&ip=30').refuses('shapechange?form=bird')).toMatch(/takes DrL 6/));

  it('is free, and takes each form once until midnight', () => {
    const bird = played('druid?drl=6&ip=25', 'shapechange?form=bird');
    expect(bird.sheet).toMatchObject({ ip: 25, 'forms-used': ['bird'] });
    expect(bird.and('shapechange?form=mammal', 'wait?hours=15').refuses('shapechange?form=bird')).toMatch(
      /until midnight/,
    );
    expect(bird.and('wait?hours=16', 'shapechange?form=bird&attempt=50').sheet['forms-used']).toEqual(['bird']);
  });

  it('heals again on changing back, which uses no form up', () => {
    const back = played('druid?name=Bryn&drl=6&ip=25', 'shapechange?form=bird', 'change-back?roll=4');
    expect(lastLine(back)).toBe('Changed back from a bird: 40% of damage healed');
    expect(back.sheet['forms-used']).toEqual(['bird']);
    expect(back.refuses('change-back?roll=4')).toBe('Bryn is not in an animal’s shape.');
  });

  it('needs a roll below 25 IP, and a failure uses nothing up', () => {
    const weak = played('druid?drl=6&ip=20');
    expect(weak.refuses('shapechange?form=bird')).toMatch(/Waiting for: .*Roll to change/);
    expect(weak.and('shapechange?form=bird&attempt=81').sheet['forms-used']).toEqual([]);
    expect(weak.and('shapechange?form=bird&attempt=80').sheet['forms-used']).toEqual(['bird']);
  });
});

it('words each entry with its day and dice', () => {
  const { character } = played(
    BRYN,
    'media?cycle=yribt&harvest=picked',
    'wait?days=1',
    'throw?level=3&cycle=yribt&sprig=1&roll=12',
  );
  expect(play.journal(character).slice(1)).toMatchObject([
    { day: 1, text: 'Gained a sprig: Holly +2' },
    { day: 1, text: 'Time passed: 1 day (IP 100 → 50)' },
    {
      day: 2,
      text: 'Cast a level 3 spell (Throw 19, success): −4 SP, −20 IP, the holly withers',
      dice: 'Roll (R): 12',
    },
  ]);
});
