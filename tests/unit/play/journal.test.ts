// What holds for every character: by hand for the shared actions, and by seeded games for merging and undo.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { filesIn, fragmentFor } from '../../../src/browser/store/links';
import { play } from '../../../src/lib';
import { GAMES } from '../../../src/lib/systems';
import { readFile } from '../../../src/lib/saving/reading';
import { fileText } from '../../../src/lib/saving/writing';
import { played } from '../../support/play';

const BRYN = 'druid?name=Bryn&drl=4&sp-total=40&ip=100';
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe('by hand', () => {
  it('starts a counter at its trait', () => {
    expect(played('druid?drl=1', 'set?sp-total=50').sheet.sp).toBe(50);
    expect(played('druid?sp-total=50&sp=0').sheet.sp).toBe(0);
  });

  it('reads values as people type them, from a query or a record', () => {
    const typed = play.create(' Druid ', { name: ' Åsa <b> ', DRL: '3,25', 'sp-total': 40, ip: '12 ½' });
    expect(play.sheet(typed)).toMatchObject({ name: 'Åsa <b>', drl: 3.25, sp: 40, ip: 12.5 });
    expect(play.sheet(play.act(typed, 'adjust', 'sp=−5&ip=+2,5').character)).toMatchObject({ sp: 35, ip: 15 });
  });

  it('adds, changes and removes items at no cost', () => {
    const listed = played(
      BRYN,
      'add?list=media&cycle=sered&bonus=9',
      'add?list=spells&name=Yribt+Command&level=5&command=1',
    );
    expect(listed.sheet).toMatchObject({ sp: 40, media: [{ bonus: 9 }], spells: [{ level: 5, command: true }] });
    expect(listed.and('edit?list=media&item=1&bonus=2').sheet.media).toMatchObject([{ cycle: 'sered', bonus: 2 }]);
    expect(listed.and('remove?list=spells&item=1').sheet.spells).toEqual([]);
  });

  it.each([
    ['set', /changes nothing/],
    ['set?name=', /^Name: /],
    ['set?sp=-1', /^Spell Points: /],
    ['set?sp_total=3', /“sp_total”.+“sp-total”/],
    ['set?penalty=-1&drl=2', /no “penalty”/],
    ['adjust?sp=-41', /41 SP, and Bryn has 40/],
    ['adjust?ip=1,500', /could mean two things/],
    ['wait', /changes nothing/],
    ['wait?hours=-1', /^Hours: /],
    ['note?text=+', /Waiting for: Note/],
    [`note?text=${'a'.repeat(1001)}`, /1,000 characters/],
    ['add?list=constructor', /^List: /],
    ['add?list=spells&name=A', /Waiting for: Spell Level/],
    ['remove?list=spells&item=1', /There is none yet/],
    ['overlearn?drl=3', /Waiting for|changes nothing/],
    ['wait?hours=1&dys=7', /no “dys”/],
    ['throw?level=1&roll=9&meduim=3', /Did you mean “medium”/],
    ['dismiss?fbclid=1', /no “fbclid”/],
    ['supplication?spirit=Crow', /no such action/],
    ['__proto__', /no such action/],
  ])('refuses a bad step, with no character: %#', (step, cause) => {
    const refused = play.act(played(BRYN).character, ...step.split('?'));
    expect(refused).toEqual({ impossible: expect.stringMatching(cause) });
  });

  it.each([[null], [undefined], [7], [Symbol('a')], [Object.create(null)], [[[]]], ['\ud800']])(
    'never throws: %#',
    (odd) => {
      const { character } = played(BRYN);
      const refused = [
        play.create(odd),
        play.example(odd),
        play.act(odd, 'wait'),
        play.act(character, odd),
        play.undo(character, odd),
        play.merge(character, odd),
        play.sheet(odd),
        play.journal(odd),
        play.act(character, 'wait', odd),
      ];
      expect(refused).toEqual(Array(9).fill({ impossible: expect.any(String) }));
    },
  );

  it('refuses an unknown system or trait', () => {
    expect(play.create('wizard').impossible).toMatch(/no such system/);
    expect(play.create('druid', 'drl=41').impossible).toMatch(/Druid Level/);
  });
});

describe('undo and merge', () => {
  it('leaves a counter below 0 where the costs must stand, and says so', () => {
    const { sheet, refuses } = played('druid?drl=4&sp-total=40', 'adjust?ip=30', 'throw?level=3&roll=9').undo(1);
    expect(sheet).toMatchObject({
      ip: -20,
      sp: 36,
      attention: [{ text: expect.stringMatching(/^Instress Points: −20/) }],
    });
    expect(refuses('adjust?ip=5')).toBeUndefined();
  });

  it('undoes once however often it is asked, and can bring an entry back that two copies undid', () => {
    const { character, entries } = played(BRYN, 'adjust?sp=-5');
    const [one, other] = [play.undo(character, entries[0]), play.undo(character, entries[0])];
    expect(play.undo(one, entries[0])).toEqual(one);
    const both = play.merge(one, other);
    expect(play.sheet(both).sp).toBe(40);
    const back = play.undo(both, play.journal(both)[1].undoneBy);
    expect([play.sheet(back).sp, play.journal(back).at(-1).text]).toEqual([35, 'Brought back: Changed by hand: −5 SP']);
  });

  it('makes one spirit of a name that both copies met, with what each knew', () => {
    const start = played('anima');
    const [mine, theirs] = [
      start.and('debt?spirit=Owl&tier=minor&faces=1'),
      start.and('supplication?spirit=owl&attitude=neutral&faces=2,2'),
    ];
    expect(play.sheet(play.merge(mine.character, theirs.character)).spirits).toMatchObject([
      { attitude: 'favour', barred: true },
    ]);
  });

  it('merges only copies of one character', () => {
    expect(play.merge(played(BRYN).character, played(BRYN).character).impossible).toMatch(/different characters/);
  });

  it('keeps and passes on an entry of a kind that it does not know, and counts none of it', () => {
    const { character } = played(BRYN);
    const future = {
      id: 'future',
      turn: 2,
      action: 'fly',
      text: 'Flew',
      wings: 2,
      effects: [{ do: 'adjust', values: { sp: -9 } }, { do: 'fly' }],
    };
    const later = play.act(play.merge(character, { ...character, entries: [future] }), 'adjust', 'sp=-1').character;
    expect(later.entries[1]).toEqual(future);
    expect(play.sheet(later)).toMatchObject({
      sp: 39,
      attention: [{ text: expect.stringMatching(/1 entry from a newer edition/) }],
    });
  });

  it('holds 20,000 entries, and refuses the next', () => {
    const { character } = played(BRYN);
    const notes = (count) =>
      Array.from({ length: count }, (_, at) => ({
        id: `n${at}`,
        turn: at + 2,
        after: [at === 0 ? character.entries[0].id : `n${at - 1}`],
        action: 'note',
        text: 'x',
        effects: [],
      }));
    const full = play.act(
      { ...character, entries: [...character.entries, ...notes(19_998)] },
      'adjust',
      'sp=-1',
    ).character;
    expect(play.sheet(full).sp).toBe(39);
    expect(play.act(full, 'adjust', 'sp=-1').impossible).toMatch(/20,000 entries/);
    expect(play.merge(full, play.act(character, 'note', 'text=y').character).impossible).toMatch(/20,000 entries/);
  });

  it.each([
    [(each) => void (each.entries[0].effects[0].values = JSON.parse('{"__proto__":1}')), /Entry 1 .* damaged/],
    [(each) => void (each.entries[1].effects[0].values.sp = '1/0'), /Entry 2 .* damaged/],
    [(each) => void each.entries.push(each.entries[0]), /Entry 3 .* damaged/],
    [(each) => void (each.entries[0] = null), /Entry 1 .* damaged/],
    [(each) => void (each.system = 'wizard'), /newer/],
    [(each) => void delete each.entries, /not a character/],
  ])('refuses a damaged character, with the cause: %#', (damage, cause) => {
    const character = asJson(played(BRYN, 'adjust?sp=-1').character);
    damage(character);
    expect(play.sheet(character).impossible).toMatch(cause);
  });
});

const STEPS = {
  druid: [
    'throw?spell=1&roll=9',
    'throw?level=1&cycle=sered&sprig=1&roll=14',
    'instress?subject=birds&times=3',
    'media?cycle=druid&harvest=sickle',
    'new-moon',
    'summon-spirit?level=2',
    'dismiss',
    'learn?name=Tangle&level=2',
    'set?sp=40',
    'adjust?ip=-7',
    'remove?list=media&item=1',
  ],
  anima: [
    'supplication?spirit=Owl&attitude=neutral&faces=2,2',
    'supplication?spirit=Magpie&faces=3,4&debt=1',
    'debt?spirit=Magpie&faces=1',
    'debt?spirit=Moth&tier=greater&faces=4,5',
    'pay?item=1',
    'pay?item=3',
    'renege?item=2&faces=5&reneging=two-more',
    'edit?list=spirits&item=2&name=Jay',
  ],
  shaman: [
    'discorporate',
    'return',
    'rarity?spirit=ghost&mp=3&roll=8&hours=4',
    'meet?mp=3',
    'spirit-combat?enemy=3&faces=50,3,1,2',
    'trap?name=Imp&mp=3',
    'release?item=1',
    'node?rolls=6,5,4',
    'gain?ability=hide-soul&int=1',
    'taboo?text=No+salt',
    'hide-soul?mp=1',
  ],
  binding: [
    'fetish?action=buy&name=Elk&intensity=1&roll=3',
    'fetish?action=upgrade&item=1&intensity=3&roll=1',
    'command?item=1&roll=40',
    'command?item=2&roll=90',
    'recall?item=1',
    'break?item=2',
    'adjust?silver=900',
  ],
  summoning: [
    'pool?ritual=elemental&name=Cinder&essence=1&successes=3',
    'demon-research?name=Octavian&essence=3&successes=4',
    'remove?list=summoned&item=1',
    'set?motes=12',
  ],
};

describe.each(Object.keys(STEPS))('seeded games of %s', (system) => {
  const SEEDED = { seed: 11, numRuns: 40 };
  const steps = fc.array(fc.oneof(fc.constantFrom(...STEPS[system], 'wait?hours=9', 'wait?days=1'), fc.nat(30)), {
    maxLength: 12,
  });
  /** A number undoes that entry, if there is one. A refused step changes nothing. */
  const run = (start, list) =>
    list.reduce((character, step) => {
      if (typeof step === 'string') return play.act(character, ...step.split('?')).character ?? character;
      return character.entries[step + 1] ? play.undo(character, character.entries[step + 1].id) : character;
    }, start);

  it('merge to the same character in any order, any number of times', async () => {
    await fc.assert(
      fc.property(steps, fc.tuple(steps, steps, steps), (shared, runs) => {
        const start = run(play.example(system), shared);
        const [a, b, c] = runs.map((list) => run(start, list));
        const all = play.merge(play.merge(a, b), c);
        for (const other of [play.merge(c, play.merge(b, a)), play.merge(play.merge(all, b), play.merge(start, all))]) {
          expect(other).toEqual(all);
        }
        expect(all.entries.length).toBe(
          a.entries.length + b.entries.length + c.entries.length - 2 * start.entries.length,
        );
      }),
      SEEDED,
    );
  });

  it('undo exactly one entry: the sheet is that of the journal without it', async () => {
    await fc.assert(
      fc.property(steps, fc.nat(), (list, pick) => {
        const character = run(
          play.example(system),
          list.filter((step) => typeof step === 'string'),
        );
        const entry = character.entries[1 + (pick % (character.entries.length - 1))];
        const entries = character.entries.map((each) =>
          each === entry ? { ...each, action: 'note', effects: [] } : each,
        );
        const without = { ...character, entries };
        const undone = play.undo(character, entry.id);
        expect(play.sheet(undone)).toEqual(play.sheet(without));
        expect(play.sheet(play.undo(undone, undone.entries.at(-1).id))).toEqual(play.sheet(character));
      }),
      SEEDED,
    );
  });

  it('come back from a file or a link with the same sheet and journal', async () => {
    await fc.assert(
      fc.asyncProperty(steps, async (list) => {
        const character = run(play.example(system), list);
        for (const file of [
          new Blob([fileText({ journals: [character] })]),
          ...(await filesIn(await fragmentFor(character))),
        ]) {
          const [copy] = (await readFile(file, 'That file', [system])).journals;
          expect([play.sheet(copy), play.journal(copy)]).toEqual([play.sheet(character), play.journal(character)]);
        }
      }),
      SEEDED,
    );
  });
});

it.each([...GAMES.keys()])('the example of %s can be made, and is marked', (system) => {
  expect(play.sheet(play.example(system)).example).toBe(true);
  expect(play.sheet(play.create(system)).example).toBeUndefined();
});
