import { loadCodex } from '../../content/codex';
import type { SiteFacts } from '../../search/catalogue';
import { CALCULATOR_NAMES, loadCalculator } from '../calculators/registry';

/** The aliases of the pages that have no front matter. */
const REFERENCE = {
  '/about/': ['credits', 'authors', 'licence', 'copyright', 'privacy'],
  '/compare/': ['which system should I use', 'differences between the systems'],
  '/glossary/': ['abbreviations', 'acronyms', 'definitions'],
  '/rulings/': ['errata', 'FAQ', 'contradictions'],
  '/screen/': ['pinned rules', 'roll log', 'cheat sheet'],
  '/tools/': ['all calculators', 'tools'],
};

/** What the indexer needs of the content that no page shows. */
export async function loadFacts(): Promise<SiteFacts> {
  const { systems } = await loadCodex();
  const pages: SiteFacts['pages'] = {};
  for (const [address, aliases] of Object.entries(REFERENCE)) pages[address] = { kind: 'other', aliases };
  for (const { id: system, aliases, rules, terms } of systems) {
    pages[`/${system}/`] = { kind: 'system', system, aliases };
    for (const rule of rules) {
      const definitions = terms
        .filter((term) => term.rule === rule.id)
        .map(({ id, term, standsFor, also, definition }) => ({ id, term, standsFor, also, definition }));
      pages[`/${rule.id}/`] = { kind: 'rule', system, aliases: rule.aliases, definitions };
    }
  }
  for (const name of CALCULATOR_NAMES) {
    const { rule, aliases } = await loadCalculator(name);
    pages[`/tools/${name}/`] = { kind: 'calculator', system: rule?.split('/')[0], aliases };
  }
  return { systems: Object.fromEntries(systems.map(({ id, name }) => [id, name])), pages };
}
