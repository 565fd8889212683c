import { loadCodex } from '../../content/codex';
import type { SiteFacts } from '../../lib/search/catalogue';
import { DECLARATIONS, MANIFESTS } from '../../lib/systems';

/** The aliases of the pages that have no front matter. */
const PAGE_ALIASES = {
  '/about/': ['credits', 'authors', 'licence', 'copyright', 'privacy', 'offline'],
  '/compare/': ['which system should I use', 'differences between the systems', 'simplest system'],
  '/glossary/': ['abbreviations', 'acronyms', 'definitions'],
  '/play/': [
    'how do I start',
    'start playing',
    'start a game',
    'create a character',
    'character creation',
    'character sheet',
    'my characters',
  ],
  '/rulings/': ['errata', 'FAQ', 'contradictions'],
  '/screen/': ['pinned rules', 'roll log', 'cheat sheet'],
  '/tools/': ['all calculators', 'tools'],
};

/** Every system's page explains how to start playing, so it gets these aliases. */
const startingAliases = (name: string) => [`start as a ${name}`, `create a ${name} character`, `play a ${name}`];

/** Collects the data that the indexer needs and cannot read from the built HTML. */
export async function loadFacts(): Promise<SiteFacts> {
  const { systems } = await loadCodex();
  const pages: SiteFacts['pages'] = {};
  for (const [address, aliases] of Object.entries(PAGE_ALIASES)) pages[address] = { kind: 'other', aliases };
  for (const { id: system, name, aliases, rules, terms } of systems) {
    pages[`/${system}/`] = { kind: 'system', system, aliases: [...aliases, ...startingAliases(name)] };
    pages[`/${system}/example/`] = { kind: 'other', system, aliases: ['example of play', `how to play a ${name}`] };
    for (const rule of rules) {
      const definitions = terms
        .filter((term) => term.rule === rule.id)
        .map(({ id, term, standsFor, also, definition }) => ({ id, term, standsFor, also, definition }));
      pages[`/${rule.id}/`] = { kind: 'rule', system, aliases: rule.aliases, definitions };
    }
  }
  for (const [name, { rule, aliases }] of DECLARATIONS) {
    pages[`/tools/${name}/`] = { kind: 'calculator', system: rule?.split('/')[0], aliases };
  }
  const scopes = Object.fromEntries(MANIFESTS.map(({ id, searchWords = [] }) => [id, searchWords]));
  return { systems: Object.fromEntries(systems.map(({ id, name }) => [id, name])), scopes, pages };
}
