import { describe, expect, it } from 'vitest';
import { findCards, wordsOfNames } from '../../../src/lib/game-table/card-search';
import { ownValues, readCard, valuesFor, valuesFromResult } from '../../../src/lib/game-table/card-uses';
import { newCard } from '../../../src/lib/game-table/cards';
import { removeCard, savingCard, tickedOff } from '../../../src/lib/game-table/changes';
import { receivingEffects, toSent } from '../../../src/lib/game-table/sent-cards';
import { checkNew } from '../../../src/lib/journal/schema';
import { readText } from '../../../src/lib/saving/reading';
import { fileText } from '../../../src/lib/saving/writing';
import { GAMES, MANIFESTS } from '../../../src/lib/systems';
import { CalculatorPage } from '../../support/forms';
import { played } from '../../support/play';
import { table } from '../../support/table';

const KINDS = Object.fromEntries(
  MANIFESTS.flatMap(({ id, cards = {} }) => Object.entries(cards).map(([name, kind]) => [`${id}/${name}`, kind])),
);
const card = (kind, name, query = '', more = {}) =>
  newCard({ id: name.replace(/\W/g, ''), kind, name, values: Object.fromEntries(new URLSearchParams(query)), ...more });
const facts = ({ kind, values }, switches) =>
  readCard(KINDS[kind], values, switches).facts.map(({ label, text }) => `${label} ${text}`);
/** The step that takes this action with a card, and with any more values. */
function using(used, action, more = '') {
  const values = new URLSearchParams(valuesFor(KINDS[used.kind], used, action));
  // A form ignores what it has no input for, but a program's move is refused.
  values.delete('about');
  return `${action}?${values}&${more}`;
}

const wisp = card('shaman/spirit', 'Marsh Wisp', 'dice=2d6%2B6&difficulty=45&about=Leads travellers astray', {
  note: 'Secretly Oru’s aunt',
});

it.each(Object.entries(KINDS))('%s is used only in actions that its system has', (id, { uses }) => {
  const { actions } = GAMES.get(id.split('/')[0]);
  expect(uses.map(({ action }) => action).filter((action) => !actions[action])).toEqual([]);
});

describe('a shaman’s spirit', () => {
  const away = played('shaman?pow=12&fetch-pow=20&skill=80', 'discorporate');

  it('is sought at its own difficulty and met under its own name, without its note', () => {
    expect(facts(wisp)).toEqual(['MP 2d6+6', 'Difficulty 45']);
    const found = away.and(using(wisp, 'rarity', 'hours=1&roll=35'), 'meet?faces=3,4');
    expect(found.sheet.foes).toMatchObject([{ name: 'Marsh Wisp', mp: 13, left: 13 }]);
    expect(away.and(using(wisp, 'rarity', 'hours=1&roll=36')).sheet.foes).toEqual([]);
    expect(JSON.stringify(found.character)).not.toMatch(/aunt/);
  });

  it('keeps fixed MP, however it is found', () => {
    const elder = card('shaman/spirit', 'Elder', 'mp=12%2B5');
    expect(away.and(using(elder, 'meet')).sheet.met).toMatchObject({ name: 'Elder', mp: 17 });
    expect(away.and(using(elder, 'rarity', 'hours=1&roll=30')).sheet.met).toMatchObject({ name: 'Elder', mp: 17 });
  });

  it('is not offered in a fight until it has MP', () => {
    expect(valuesFor(KINDS[wisp.kind], wisp, 'spirit-combat')).toBeUndefined();
  });
});

it('keeps a rolled binding spirit with the POW that it rolled, and binds it at that POW', () => {
  const page = new CalculatorPage('bind?intensity=2&roll=3&attitude=hostile');
  const kind = KINDS['binding/spirit'];
  const values = ownValues(kind, valuesFromResult(kind, 'bind', page.filled, page.answer));
  const owl = { ...card('binding/spirit', 'Owl'), values };
  // Intensity 2 is POW 1d6+12.
  expect(facts(owl)).toEqual(['Intensity 2', 'POW 15', 'Attitude Hostile']);
  expect(valuesFor(kind, owl, 'bind')).toEqual({ name: 'Owl', attitude: 'hostile', intensity: '2', roll: '3' });
  expect(valuesFor(kind, owl, 'fetish')).toBeUndefined();
});

it('casts a druid’s card under its name, and from the sheet’s spell once it is learnt', () => {
  const mist = card('druid/spell', 'Mist', 'level=2&target=14');
  const druid = played('druid?drl=7&sp=20&ip=40');
  expect(druid.and(using(mist, 'throw', 'roll=10')).character.entries.at(-1).text).toMatch(/^Cast Mist/);
  expect(druid.and(using(mist, 'learn')).sheet.spells).toMatchObject([{ name: 'Mist', level: 2, target: 14 }]);
});

it('offers a being only in its own ritual', () => {
  const ghost = card('summoning/being', 'Old Wen', 'kind=ghost&years=40&essence=2&virtue=5');
  const kind = KINDS[ghost.kind];
  expect(kind.uses.flatMap(({ action }) => valuesFor(kind, ghost, action) ?? [])).toEqual([
    { name: 'Old Wen', years: '40', essence: '2' },
  ]);
});

describe('a table', () => {
  let clock = Date.parse('2026-03-01T19:30:00Z');
  const save = (copy, changed, before) => copy.write(savingCard(copy, changed, ++clock, before).effects);
  const gm = save(table(), wisp);

  it('takes two tabs’ changes to different parts of a card', () => {
    const [before] = gm.cards;
    const both = save(save(gm, { ...before, name: 'Wisp' }, before), { ...before, note: 'New' }, before);
    expect(both.cards).toMatchObject([{ name: 'Wisp', note: 'New' }]);
  });

  it('brings back a card that was deleted while it was being changed', () => {
    const [before] = gm.cards;
    expect(save(gm.write([removeCard(before.id)]), { ...before, note: 'New' }, before).cards).toMatchObject([
      { name: 'Marsh Wisp', note: 'New' },
    ]);
  });

  it('refuses an entry that it could not open again', () => {
    const entry = (edited) => ({ ...gm.entries[0], effects: savingCard(table(), wisp, edited).effects });
    expect(checkNew([entry(clock)])).toHaveLength(1);
    expect(checkNew([entry(1e14)]).impossible).toMatch(/too large to store/);
  });

  it('refuses the 2,001st card', () => {
    const holding = (length) => ({ cards: Array.from({ length }, (_, id) => ({ id })) });
    expect(savingCard(holding(1999), wisp, 1).effects).toHaveLength(1);
    expect(savingCard(holding(2000), wisp, 1).impossible).toMatch(/at most 2,000 cards/);
  });

  it('moves a repeating note to its next day when it is done', () => {
    const rent = card('note', 'Rent', '', { due: 8, repeat: 7 });
    expect([tickedOff(rent), tickedOff({ ...rent, repeat: undefined })]).toMatchObject([
      { due: 15, done: false },
      { due: 8, done: true },
    ]);
  });

  describe('that sends a card', () => {
    const sent = (copy) => fileText({ cards: copy.cards.map((each) => toSent(each, ++clock)) });
    const receives = (copy, text) =>
      copy.write(receivingEffects(readText(text, 'It', []).cards, copy.state, '2026-03-01T19:30:00Z'));
    const change = (copy, changes) => save(copy, { ...copy.cards[0], ...changes }, copy.cards[0]);
    const player = receives(table(), sent(gm));

    it('sends neither its note nor its history', () => {
      expect(sent(change(gm, { name: 'Wisp' }))).not.toMatch(/aunt|Marsh Wisp/);
      expect(player.cards).toMatchObject([{ name: 'Marsh Wisp', note: '', values: wisp.values }]);
      expect(receives(player, sent(change(gm, { shared: true }))).cards[0].note).toBe(wisp.note);
    });

    it('is refused if its version is too large to store', () => {
      const text = fileText({ cards: [toSent(gm.cards[0], 1e14)] });
      expect(readText(text, 'It', []).impossible).toMatch(/card/);
    });

    it('never shares a note that was not the one approved', () => {
      const [ticked, secret] = [change(gm, { shared: true }), change(gm, { note: 'Secretly a god' })];
      const inTwoTabs = save(ticked, { ...gm.cards[0], note: 'Secretly a god' }, gm.cards[0]);
      for (const copy of [inTwoTabs, ticked.merges(secret), secret.merges(ticked)])
        expect(sent(copy)).not.toMatch(/god/);
    });

    it('is not set back by its own old link, or by a copy that a player passes on', () => {
      const oldLink = sent(gm);
      const corrected = change(gm, { values: { mp: '9' } });
      const returned = sent(change(receives(table(), oldLink), { note: 'Mine' }));
      for (const text of [oldLink, returned]) expect(receives(corrected, text).cards[0].values).toEqual({ mp: '9' });
    });

    it('can send what an undo has brought back', () => {
      const mistaken = change(gm, { values: { mp: '90' } });
      const told = receives(player, sent(mistaken));
      expect(receives(told, sent(mistaken.undoes())).cards[0].values).toEqual(wisp.values);
    });

    it('updates the player’s copy with a later one only, and leaves the player’s own note', () => {
      const earlier = sent(gm);
      const noted = change(change(player, { note: 'Owes me' }), { note: 'Owes me a favour' });
      const later = receives(noted, sent(change(gm, { values: { mp: '9' } })));
      for (const { cards } of [later, receives(later, earlier)]) {
        expect(cards.map(({ values, note }) => [values, note])).toEqual([[{ mp: '9' }, 'Owes me a favour']]);
      }
    });
  });
});

it('finds cards by name before those that only mention it, and protects their names from correction', () => {
  const cards = [card('note', 'Bargain', '', { note: 'With the wisp' }), wisp];
  const found = (...words) => findCards(cards, words).map(({ name }) => name);
  expect([found('wis'), found('marsh', 'wisp', 'rarity'), found('wraith')]).toEqual([
    ['Marsh Wisp', 'Bargain'],
    ['Marsh Wisp'],
    [],
  ]);
  expect(wordsOfNames(cards, ['marsh', 'rarety', 'wi'])).toEqual(['marsh', 'wi']);
});
