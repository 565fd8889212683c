// No input outlasts its moment on a sheet.
import * as fc from 'fast-check';
import { describe, expect, it, test } from 'vitest';
import { play } from '../../../src/lib';
import { GAMES } from '../../../src/lib/systems';
import { anySteps, SheetPage, visible } from '../../support/forms';
import { played } from '../../support/play';

const sheetOf = (...steps) => new SheetPage(played(...steps));
const seen = (page) => ({ values: page.answer.values, answer: visible(page.answer), proposal: page.proposal });

/** The example character, taken to where most of its actions have something to act on. */
const MID_GAME = {
  shaman: ['discorporate', 'meet?name=Wraith&dice=3d6%2B6&mp=17'],
  summoning: ['beast?name=Grey&control=1&successes=4'],
};

/** The buttons that open an action. Those by hand name what they change. */
function buttonsFor(action, { system }, sheet) {
  if (action === 'recount') return Object.keys(system.counters).map((counter) => `recount?counter=${counter}`);
  const lists = Object.keys(system.lists);
  if (action === 'add') return lists.map((list) => `add?list=${list}`);
  if (action !== 'edit') return [action];
  return lists.flatMap((list) => (sheet[list][0] ? `edit?list=${list}&item=${sheet[list][0].id}` : []));
}

describe.each([...GAMES])('%s', (id, game) => {
  const start = new SheetPage({ character: play.example(id) }).does(...(MID_GAME[id] ?? []));
  const moves = Object.keys(game.actions).flatMap((action) => buttonsFor(action, game, start.sheet));

  test.each(moves.map((move) => [move.replace(/&item.*/, ''), move]))('%s', (_, move) =>
    fc.assert(
      fc.property(anySteps, fc.constantFrom('wait?hours=1', 'wait?days=7', 'note?text=Rain'), (steps, other) => {
        const page = new SheetPage(start).open(move);
        for (const step of steps) page.take(step);
        const left = seen(page);
        expect(seen(page.close().open(move)), 'with nothing done in between, it resumes whole').toEqual(left);

        const reopened = seen(page.close().does(other).open(move));
        expect(reopened, 'after anything else, it is as if never touched').toEqual(
          seen(new SheetPage(page).open(move)),
        );
      }),
      { seed: 16, numRuns: 8 },
    ),
  );
});

describe('a shaman', () => {
  const away = () => sheetOf('shaman?pow=15&fetch-pow=20&skill=90', 'discorporate');
  const FIND = 'rarity?roll=50&hours=1&spirit=';

  it('fights the ghost that was found, not the enemy that was looked at', () => {
    const page = away().open('spirit-combat').type('enemy', '25').close().does(`${FIND}ghost`, 'meet?mp=9');
    expect(page.open('spirit-combat').type('faces', '10,3,99').apply().sheet.met).toMatchObject({ mp: 9, left: 6 });
  });
  it('rolls a ghost’s own dice after a Wraith’s were typed over', () => {
    const page = away().does(`${FIND}wraith`).open('meet').type('dice', '6d6+6').close().does('part', `${FIND}ghost`);
    expect(page.open('meet').answer.values.dice).toBe('4d6');
  });
  it('searches again for the same spirit in the same place, but not on the next trip', () => {
    const page = away().open('rarity').choose('spirit', 'ghost').type('vicinity', '2').type('mp', '2');
    page.type('hours', '1').type('roll', '97').apply();
    expect(page.open('rarity').filled).toEqual({ spirit: 'ghost', vicinity: '2', mp: '2' });
    page.close().does('return', 'wait?days=7', 'discorporate');
    expect(page.open('rarity').choose('spirit', 'power').shown.difficulty).toBe('9');
  });
  it('ends the target of an open search when the trip ends elsewhere', () => {
    const page = away().open('rarity').choose('spirit', 'ghost').type('vicinity', '2').type('roll', '40');
    expect(page.does('note?text=Rain').filled).toEqual({ spirit: 'ghost', vicinity: '2' });
    expect(page.does('return').filled).toEqual({});
  });
  it('does not rewrite a Wraith whose MP were typed over', () => {
    const page = away().does('meet?name=Wraith&mp=17', 'spirit-combat?faces=10,3,99,10,2,99').open('spirit-combat');
    page.type('enemy', '9').type('faces', '10,3,10,1');
    expect(page.overrides.map(({ label }) => label)).toEqual(['Enemy’s MP 9']);
    expect(page.proposal.label).toBe('Pause the fight: −1 fetch MP, it stays at 12 MP');
    expect(page.apply().sheet.met).toMatchObject({ name: 'Wraith', mp: 17, left: 12 });
  });
});

describe('a binder', () => {
  const game = played('binding?name=Oyuna&skill=70&mp=5', 'add?list=fetishes&name=Owl&pow=9');
  const command = `command?item=${game.entries[0]}`;
  const typedOver = () => new SheetPage(game).open(command).type('skill', '30');

  it('commands at her own skill a week after typing over it', () => {
    const page = typedOver().close().does('wait?days=7').open(command).type('roll', '54');
    expect([page.shown.result, page.apply().sheet.fetishes[0].state]).toEqual(['Success', 'commanded']);
  });
  it('sees the typed-over skill beside the result, and drops it in one tap', () => {
    const page = typedOver();
    expect(page.answer.fields.skill.filledBy).toBeUndefined();
    expect(page.offer(page.overrides[0]).answer.fields.skill).toMatchObject({ value: 70, filledBy: 'Oyuna' });
  });
  it('has it for one roll only', () => {
    const page = typedOver().roll('roll', [54]);
    expect([page.shown.result, page.roll('roll', [54]).shown.result]).toEqual(['Failure', 'Success']);
  });
  it('can put back an open attempt that another tab ended', () => {
    const page = typedOver().type('roll', '54').does('wait?hours=1');
    expect([page.shown.result, page.undo().shown.result]).toEqual([undefined, undefined]);
    expect(typedOver().type('roll', '54').does('wait?hours=1').putBack().shown.result).toBe('Failure');
  });
});

describe('a druid', () => {
  const game = played(
    'druid?drl=4&sp-total=40&ip=7',
    'learn?name=Tangle&level=2&cycle=sered',
    'learn?name=Mist&level=1&cycle=sered',
    'media?cycle=sered&harvest=sickle',
  );
  const [tangle, mist, sprig] = game.entries;
  const rested = () => new SheetPage(game).does('set?ip=99');

  it('pays in full the day after taking the cheaper cast', () => {
    const page = new SheetPage(game).open(`throw?spell=${tangle}`);
    expect(page.proposal.remedy.label).toBe('Spend 1 SP and 5 IP');
    page.offer(page.proposal.remedy).close().does('wait?days=1', 'set?ip=99');
    expect(page.open(`throw?spell=${tangle}`).type('roll', '12').shown.throw).toBe('18');
  });
  it('opens on the last spell alone, and on the first spell once that is gone', () => {
    const page = rested().open('throw').choose('spell', tangle).choose('sprig', sprig).type('drl', '9');
    expect(page.type('sp', '2').type('roll', '11').apply().open('throw').filled).toEqual({ spell: tangle });
    page.close().does('remove?list=spells&item=1').open('throw');
    expect([page.filled, page.answer.refused]).toEqual([{ spell: mist }, []]);
  });
  it('lets a chosen spell bring its own level', () => {
    expect(
      rested().open('throw').choose('spell', '').type('level', '7').choose('spell', tangle).answer.values.level,
    ).toBe('2');
  });
  it('gets the spell that was tapped, whatever its form was last changed to', () => {
    const page = rested().open(`throw?spell=${tangle}`).choose('spell', mist).close();
    expect(page.open(`throw?spell=${tangle}`).answer.values.level).toBe('2');
  });
  it('loses a worked-out penalty with the capacity that was typed over', () => {
    const page = rested().does('set?capacity=8').open(`throw?spell=${mist}`).type('capacity', '1');
    expect(page.shown.minus).toBe('−1');
    expect(page.offer(page.overrides[0]).shown.minus).toBe('0');
  });
  it('marks nothing as the sheet’s that it does not hold', () => {
    const { fields } = rested().open('instress').answer;
    expect(Object.keys(fields).filter((name) => fields[name].filledBy)).toEqual(['drl', 'ist', 'sp-breaks']);
  });
});

describe('a thaumaturge', () => {
  const liang = () => sheetOf('summoning?intelligence=4&occult=4&charisma=3&motes=20&willpower=5');
  const studying = () =>
    liang().does('demon-research?name=Widow&essence=3&successes=5').open('demon-research?name=Widow');

  it.each([
    ['safe', '1', 9, 18],
    ['essence', '4', 9, 16],
    ['progress', '2', 6, 9],
  ])('gets one answer from the card, the button and the sheet with %s typed over', (name, text, total, needed) => {
    const page = studying().type(name, text).type('successes', '4');
    expect([page.shown.total, page.shown.needed]).toEqual([String(total), String(needed)]);
    expect(page.proposal.label).toMatch(new RegExp(`changed as typed, \\+4 makes ${total} of ${needed}$`));
    expect(page.apply().sheet.research[0]).toMatchObject({ progress: total, needed, finished: false });
  });
  it('does so for a goal that was set by hand', () => {
    const page = studying().does('edit?list=research&item=1&needed=12').type('successes', '4');
    expect([page.shown.needed, page.proposal.label]).toEqual(['12', 'Study: 7 days, +4 makes 9 of 12']);
  });
  it.each(['4', '0'])('calls the next beast on a blank form, after %s successes', (successes) => {
    const page = liang()
      .open('beast?rolling=call')
      .type('name', 'Grey')
      .type('control', '1')
      .type('successes', successes);
    expect(page.apply().open('beast?rolling=call').filled).toEqual({ rolling: 'call' });
  });
});

describe('an animist', () => {
  const ash = () =>
    sheetOf('anima', 'add?list=spirits&name=Crow&attitude=favour', 'add?list=spirits&name=Moth').open('supplication');

  it('keeps the attitude and tier while a new name is typed through a known one', () => {
    const page = ash().choose('attitude', 'neutral').choose('tier', 'demon');
    for (let length = 1; length <= 'Crow King'.length; length++) page.type('spirit', 'Crow King'.slice(0, length));
    expect(page.answer.values).toMatchObject({ attitude: 'neutral', tier: 'demon' });
  });
  it('gets a tapped spirit’s own attitude', () => {
    const page = ash().choose('spirit', 'Moth').choose('attitude', 'disapprove').choose('spirit', 'Crow');
    expect(page.answer.values.attitude).toBe('favour');
  });
});
