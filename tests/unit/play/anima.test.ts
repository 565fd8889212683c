import { describe, expect, it } from 'vitest';
import { played } from '../../support/play';

const ASH = 'anima?name=Ash';
const owing = (total, start = ASH) =>
  played(
    start,
    `debt?spirit=Crow&tier=${total <= 6 ? 'minor' : total <= 12 ? 'greater' : 'demon'}&total=${total}&sub=1`,
  );
const notices = ({ sheet }) => sheet.attention.map(({ text }) => text);

describe('supplication', () => {
  const met = played(ASH, 'supplication?spirit=Moth&tier=greater&attitude=disapprove&faces=6,5,4');

  it('remembers a new spirit, and fills a known one’s tier and attitude', () => {
    expect(met.sheet.spirits).toMatchObject([{ name: 'Moth', tier: 'greater', attitude: 'disapprove' }]);
    // The highest is dropped: 1 + 6.
    const again = met.and('supplication?spirit=MOTH&faces=1,6,6');
    expect([again.answer.results.total.value, again.sheet.spirits.length]).toEqual([7, 1]);
  });

  it('takes a typed attitude for this roll only', () => {
    expect(met.and('supplication?spirit=Moth&attitude=favour&faces=1,6,6').sheet.spirits[0].attitude).toBe(
      'disapprove',
    );
  });

  it.each([
    ['2,2', '', true],
    ['1,1', '&debt=1', true],
    ['2,2', '&debt=1', false],
    ['1,1', '', false],
  ])('bars a spirit only on a final Indifference: %s%s', (faces, debt, barred) => {
    const asked = played(ASH, `supplication?spirit=Owl&attitude=neutral&faces=${faces}${debt}`);
    expect(Boolean(asked.and('wait?hours=15').refuses('supplication?spirit=owl&faces=6,6'))).toBe(barred);
    expect(asked.and('wait?hours=16').refuses('supplication?spirit=owl&faces=6,6')).toBeUndefined();
  });

  it('keeps a spirit and its bar when an earlier asking is undone', () => {
    expect(met.and('supplication?spirit=Moth&faces=2,2,2').undo(1).sheet.spirits).toMatchObject([
      { name: 'Moth', barred: true },
    ]);
  });

  it('asks for a debt that was taken until it is rolled, and carries the request to it', () => {
    const taken = met.and('supplication?spirit=Moth&faces=3,4,5&debt=1&request=Put+him+to+sleep');
    expect([taken.sheet.debts, notices(taken)]).toEqual([[], ['A debt to Moth is taken, and not yet rolled.']]);
    const rolled = taken.and('debt?spirit=moth&faces=4,4');
    expect(rolled.sheet.debts).toMatchObject([{ spirit: 'Moth', total: 8, request: 'Put him to sleep' }]);
    expect(notices(rolled)).toEqual([]);
  });

  it('takes no debt on Transcendence', () => {
    expect(notices(played(ASH, 'supplication?spirit=Owl&attitude=neutral&faces=6,6&debt=1'))).toEqual([]);
  });

  it.each([
    ['supplication?attitude=neutral&faces=3,4', /Waiting for: Spirit/],
    ['supplication?spirit=Moth&faces=3,4', /Waiting for: Reaction roll/],
    ['supplication?spirit=Owl&faces=3,4', /Waiting for: The spirit’s attitude/],
    ['debt?spirit=Moth&faces=4,6', /Waiting for: Which part/],
    ['debt?spirit=Moth&faces=7,1', /Die 1 is a d6/],
  ])('refuses %s', (step, cause) => expect(met.refuses(step)).toMatch(cause));
});

describe('debts', () => {
  const DUE = { 3: 8, 4: 1, 5: 2, 7: 31, 9: 8, 10: 8, 15: 8, 18: 366 };
  it.each(Array.from({ length: 18 }, (_, index) => index + 1))(
    'debt %i, taken on day 1, has its due day or none',
    (total) => {
      expect(owing(total).sheet.debts[0].due).toBe(DUE[total]);
    },
  );

  it('count months and years as the table does, at the time of the roll', () => {
    expect(owing(7, 'anima?month=28').and('set?month=40').sheet.debts[0].due).toBe(29);
    expect(owing(18, 'anima?year=300').sheet.debts[0].due).toBe(301);
  });

  it('count from the day on which their entry falls when replayed', () => {
    const later = played(ASH, 'wait?days=10', 'debt?spirit=Crow&tier=minor&faces=3');
    expect([later.sheet.debts[0].due, later.undo(1).sheet.debts[0].due]).toEqual([18, 8]);
  });

  it('are overdue only after their day, and the clock never curses', () => {
    const due = owing(5).and('wait?days=1');
    expect([due.sheet.debts[0].state, notices(due)]).toEqual(['owed', ['A small sacrifice, to Crow: due today.']]);
    expect(due.and('wait?days=2').sheet).toMatchObject({ debts: [{ state: 'overdue' }], cursed: false });
  });

  it('7 and 18 come, and are never late', () => {
    expect(notices(owing(7).and('wait?days=40'))).toEqual(['A later request, to Crow: came on day 31.']);
    expect(notices(owing(18).and('wait?days=365'))).toEqual(['Its champion, to Crow: comes today.']);
  });

  it('1 is paid at once, and wins favour', () => {
    expect(owing(1).sheet).toMatchObject({ debts: [{ state: 'paid' }], spirits: [{ attitude: 'favour' }] });
    expect(owing(1).refuses('pay?item=1')).toMatch(/paid already/);
  });

  it('9 takes two visits, and 15 three, the last with no day', () => {
    const visits = (total) => {
      const first = owing(total).and('wait?days=3', 'pay?item=1');
      const second = first.and('pay?item=1');
      return [first, second, ...(total === 15 ? [second.and('pay?item=1')] : [])].map(({ sheet }) => [
        sheet.debts[0].state,
        sheet.debts[0].due,
      ]);
    };
    expect(visits(9)).toEqual([
      ['owed', 34],
      ['paid', 34],
    ]);
    expect(visits(15)).toEqual([
      ['owed', 34],
      ['owed', undefined],
      ['paid', undefined],
    ]);
  });

  it('7, once it has come, asks for its new roll on the same dice', () => {
    const came = owing(7).and('pay?item=1');
    expect(came.sheet.attention).toMatchObject([{ move: { action: 'debt', values: { spirit: 'Crow' } } }]);
    expect(came.and('debt?spirit=Crow&faces=6,6').sheet.debts.map(({ total }) => total)).toEqual([7, 12]);
  });

  it('take a day by hand, and follow a spirit that is renamed', () => {
    const changed = owing(12).and('edit?list=debts&item=1&due=14', 'edit?list=spirits&item=1&name=Raven');
    expect(changed.sheet.debts).toMatchObject([{ spirit: 'Raven', due: 14 }]);
    expect(changed.and('edit?list=debts&item=1&due=').sheet.debts[0].due).toBeUndefined();
  });
});

describe('renege', () => {
  it('curses until the broken debt and a new one are both paid', () => {
    const broken = owing(5).and('wait?days=4', 'renege?item=1&faces=3');
    expect(broken.sheet).toMatchObject({
      cursed: true,
      debts: [
        { total: 5, due: 2 },
        { total: 3, due: 12 },
      ],
    });
    expect([broken.and('pay?item=1').sheet.cursed, broken.and('pay?item=2').sheet.cursed]).toEqual([true, true]);
    expect(broken.and('pay?item=2', 'pay?item=1').sheet.cursed).toBe(false);
    expect(broken.undo(3).sheet).toMatchObject({ cursed: false, debts: [{ total: 5 }] });
  });

  it('under two-more also adds a copy of the broken debt, due afresh', () => {
    const broken = owing(5).and('wait?days=4', 'renege?item=1&faces=2&reneging=two-more');
    expect(broken.sheet.debts.map(({ total, due }) => [total, due])).toEqual([
      [5, 2],
      [2, undefined],
      [5, 6],
    ]);
    expect(broken.and('pay?item=1', 'pay?item=2').sheet.cursed).toBe(true);
    expect(broken.and('pay?item=1', 'pay?item=2', 'pay?item=3').sheet.cursed).toBe(false);
  });

  it('rolls the dice of the debt’s tier, and is refused for a paid debt', () => {
    expect(owing(8).refuses('renege?item=1&faces=3')).toMatch(/Waiting for/);
    expect(owing(8).and('renege?item=1&faces=5,5&sub=6').sheet.debts[1]).toMatchObject({ total: 10, part: 'hand' });
    expect(owing(4).and('pay?item=1').refuses('renege?item=1&faces=3')).toMatch(/is paid/);
  });
});

describe('due days', () => {
  const dueOf = (...steps) => played('anima', ...steps).sheet.debts[0].due;
  const BLOOD = 'debt?spirit=Crow&tier=minor&faces=4';

  it('has debt 4 fall due today, or tomorrow from 18:00, by the hour at which it is replayed', () => {
    expect([9, 10].map((hours) => dueOf(`wait?hours=${hours}`, BLOOD))).toEqual([1, 2]);
    expect(played('anima', 'wait?hours=10', BLOOD).undo(1).sheet.debts[0].due).toBe(1);
  });
  it('are worked out for a debt that is added or renumbered by hand, from the day on which it was taken', () => {
    const added = ['wait?days=2', 'add?list=debts&spirit=Crow&total=3'];
    expect(dueOf(...added)).toBe(10);
    expect([5, 18, 12].map((total) => dueOf(...added, 'wait?days=3', `edit?list=debts&item=1&total=${total}`))).toEqual(
      [4, 368, undefined],
    );
    expect(dueOf('add?list=debts&spirit=Crow&total=3&due=20')).toBe(20);
  });
  it('are the player’s to give where they hang on a calendar', () => {
    const moon = 'debt?spirit=Crow&tier=greater&total=12';
    expect(played('anima', 'wait?days=2', moon).sheet.debts[0]).toMatchObject({ taken: 3 });
    expect([dueOf(moon), dueOf(`${moon}&due=15`)]).toEqual([undefined, 15]);
    expect(played('anima', 'wait?days=2').refuses(`${moon}&due=2`)).toMatch(/day 3 or later/);
  });
});

it('keeps a renamed spirit’s debts, in an entry that does not grow with them, and its name once it is removed', () => {
  const owing = played(
    'anima',
    'debt?spirit=Crow&tier=minor&faces=3',
    'add?list=debts&spirit=crow&total=5',
    'edit?list=spirits&item=1&name=Raven',
  );
  expect(owing.character.entries.at(-1).effects).toHaveLength(1);
  for (const { sheet } of [owing, owing.and('remove?list=spirits&item=1')])
    expect(sheet.debts).toMatchObject([{ spirit: 'Raven' }, { spirit: 'Raven' }]);
});

describe('a debt entered by hand', () => {
  const ADD = 'add?list=debts&spirit=Crow';

  it.each([
    ['total=6', 'minor'],
    ['total=7', 'greater'],
    ['total=13', 'demon'],
    ['total=3&tier=demon', 'demon'],
  ])('with %s adds its new spirit as %s', (values, tier) => {
    expect(played(ASH, `${ADD}&${values}`).sheet.spirits).toMatchObject([{ name: 'Crow', tier }]);
  });

  it('leaves a known spirit as it is, and keeps it when its first entry is undone', () => {
    const known = played(ASH, 'add?list=spirits&name=crow&attitude=favour', `${ADD}&total=13`);
    for (const { sheet } of [known, known.undo(1)])
      expect(sheet.spirits).toMatchObject([{ name: 'crow', tier: 'minor', attitude: 'favour' }]);
  });

  it('adds the spirit that it is moved to, and follows that one’s name', () => {
    const moved = played(
      ASH,
      `${ADD}&total=3`,
      'edit?list=debts&item=1&spirit=Owl',
      'edit?list=spirits&item=2&name=Wren',
    );
    expect(moved.sheet).toMatchObject({ spirits: [{ name: 'Crow' }, { name: 'Wren' }], debts: [{ spirit: 'Wren' }] });
  });
});
