import { loadCodex } from '../../content/codex';
import type { SiteFacts } from '../../lib/search/catalogue';
import { DECLARATIONS, MANIFESTS, type SwitchName } from '../../lib/systems';
import { flippedValue, SWITCH_NAMES, switchesOfRule, switchesOfSystem } from '../../content/flipped';
import type { FlippedText } from '../../content/model';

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

const flipsOf = (names: readonly SwitchName[], answer?: FlippedText) =>
  names.map((by) => ({ by, value: flippedValue(by), summary: answer?.by === by ? answer.text : undefined }));

/** Collects the data that the indexer needs and cannot read from the built HTML. */
export async function loadFacts(): Promise<SiteFacts> {
  const { systems } = await loadCodex();
  const pages: SiteFacts['pages'] = {};
  for (const [address, aliases] of Object.entries(PAGE_ALIASES)) pages[address] = { kind: 'other', aliases };
  pages['/rulings/'] = { kind: 'other', aliases: PAGE_ALIASES['/rulings/'], switches: flipsOf(SWITCH_NAMES) };
  for (const whole of systems) {
    const { id: system, name, aliases, rules, terms } = whole;
    pages[`/${system}/`] = {
      kind: 'system',
      system,
      aliases: [...aliases, ...startingAliases(name)],
      switches: flipsOf(switchesOfSystem(whole)),
    };
    pages[`/${system}/example/`] = { kind: 'other', system, aliases: ['example of play', `how to play a ${name}`] };
    for (const rule of rules) {
      const definitions = terms
        .filter((term) => term.rule === rule.id)
        .map(({ id, term, standsFor, also, definition }) => ({ id, term, standsFor, also, definition }));
      const facts = rule.facts.length > 0 ? rule.facts.map(({ label, text }) => ({ label, text })) : undefined;
      pages[`/${rule.id}/`] = {
        kind: 'rule',
        system,
        aliases: rule.aliases,
        definitions,
        facts,
        switches: flipsOf(switchesOfRule(rule, whole), rule.flipped),
      };
    }
  }
  for (const [name, { rule, aliases }] of DECLARATIONS) {
    pages[`/tools/${name}/`] = { kind: 'calculator', system: rule?.split('/')[0], aliases };
  }
  const scopes = Object.fromEntries(MANIFESTS.map(({ id, searchWords = [] }) => [id, searchWords]));
  return { systems: Object.fromEntries(systems.map(({ id, name }) => [id, name])), scopes, pages };
}
