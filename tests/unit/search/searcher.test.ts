import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/lib/search/catalogue';
import { searcher } from '../../../src/lib/search/searcher';
import { keysOf, significantWords } from '../../../src/lib/search/words';

const row = { kind: 'row', anchor: 'list-hellion', columns: ['Spirit', 'Difficulty'], cells: ['Hellion', '42'] };
const ruling = { kind: 'ruling', anchor: 'ruling-moss', title: 'Does moss count?', text: 'Yes.' };
const term = { id: 'druid/sp', term: 'SP', standsFor: 'Spell Points', also: [], definition: 'Effort.' };
const PAGES = [
  { id: 'tool', kind: 'calculator', system: 'shaman', title: 'Node calculator', summary: 'Roll a node.' },
  { id: 'nodes', system: 'shaman', title: 'Nodes', summary: 'A node draws spirits.', passages: [ruling] },
  { id: 'list', system: 'shaman', title: 'Rarity list', summary: 'A Hellion is rare.', passages: [row] },
  { id: 'revive', system: 'shaman', title: 'Resurrection', summary: 'Stand up.', aliases: ['come back from the dead'] },
  { id: 'ghosts', system: 'summoning', title: 'Ghosts', summary: 'The dead come back for blood, as spirits.' },
  { id: 'cost', system: 'druid', title: 'Spell cost', summary: 'Pay SP, or Spell Points.', definitions: [term] },
  { id: 'druid', kind: 'system', system: 'druid', title: 'Druid', summary: 'Magic of Anarea.' },
  { id: 'level', system: 'druid', title: 'Druid level', summary: 'Rank.', aliases: ['druid rank', 'best druid'] },
  { id: 'exalted', kind: 'system', system: 'summoning', title: 'Summoning', summary: 'From Exalted.' },
].map((page) => ({ kind: 'rule', address: page.id, aliases: [], passages: [], definitions: [], ...page }));

const textIn = (page) => [page.title, page.summary, ...page.aliases, ...page.passages.map(textOf)].join(' ');
const keyed = (names) => names.map((name) => keysOf(name).join(' '));
const answer = searcher({
  catalogue: {
    systems: { shaman: 'Shaman', druid: 'Druid', summoning: 'Summoning' },
    scopes: { druid: ['druid', 'anarea'], summoning: ['exalted'] },
    pages: PAGES.map((page) => ({
      ...page,
      names: keyed([page.title, ...page.aliases]),
      terms: keyed(page.definitions.flatMap(({ term, standsFor }) => [term, standsFor])),
    })),
    vocabulary: [significantWords(PAGES.map(textIn).join(' ')).join(' ')],
  },
  scores: async (key) => new Map(PAGES.filter((page) => keysOf(textIn(page)).includes(key)).map(({ id }) => [id, 1])),
  thesaurus: async () => [],
  details: async (id) => PAGES.find((page) => page.id === id),
});
const ask = (text, more = {}) => answer({ text, system: '', count: 6, ...more });
const found = async (text, more) => (await ask(text, more)).hits.map(({ address }) => address);

describe('searching', () => {
  it('puts a rule before its calculator, unless the calculator is asked for', async () => {
    expect(await found('node')).toEqual(['nodes', 'tool']);
    expect((await found('node calculator'))[0]).toBe('tool');
  });

  it('prefers a page that is called so to one that has the same words', async () => {
    expect(await found('how do I come back from the dead?')).toEqual(['revive', 'ghosts']);
  });

  it('does not need every word, and names the one that the site lacks', async () => {
    expect(await ask('ghost blood bucket')).toMatchObject({ hits: [{ address: 'ghosts' }], ignored: ['bucket'] });
  });

  it.each(['zzqxv', 'nodd zzqxv', 'blood pudding', 'how do I'])('finds nothing for %s', async (text) => {
    expect(await ask(text)).toMatchObject({ hits: [], total: 0, correction: undefined });
  });

  it('filters by system, and tells which systems have results', async () => {
    const { hits, systems } = await ask('spirits', { system: 'summoning' });
    expect(hits.map(({ address }) => address)).toEqual(['ghosts']);
    expect(systems.map(({ found }) => found)).toEqual([true, false, true]);
  });

  it('puts first the system whose game is named, though its page never says that name', async () => {
    expect((await found('spirits'))[0]).toBe('nodes');
    expect((await found('exalted spirits'))[0]).toBe('ghosts');
  });

  it('leads from a system’s name alone to its page', async () => {
    expect(await found('druid')).toEqual(['druid', 'level']);
    expect((await found('druid level'))[0]).toBe('level');
  });

  it('counts the results that it does not show', async () => {
    expect(await ask('node', { count: 1 })).toMatchObject({ hits: [{ address: 'nodes' }], total: 2 });
  });

  it('shows the row or ruling that the query is about, and none for the page’s own title', async () => {
    const passage = async (text) => (await ask(text)).hits[0].passage;
    expect(await passage('hellion')).toBe(row);
    expect(await passage('node moss')).toBe(ruling);
    expect(await passage('rarity list')).toBeUndefined();
    expect(await passage('nodes')).toBeUndefined();
  });

  it.each(['sp', 'spell points', 'what does SP mean', 'what does SP stand for?'])('defines %s', async (text) => {
    expect((await ask(text)).definitions).toEqual([{ ...term, system: 'druid' }]);
  });

  it('does not define a term that is only part of the query', async () => {
    expect((await ask('pay sp')).definitions).toEqual([]);
  });
});
