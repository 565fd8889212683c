import { ruleHref } from '../../browser/address/links';
import { loadCodex } from '../../content/codex';
import { MANIFESTS, TABLES } from '../../lib/systems';
import { loadTools } from './calculators';
import type { Catalogue, Pinnable } from '../../components/screen/pinnable';

/** Lists everything that can be pinned. The build embeds this in the GM screen's page. */
export async function loadCatalogue(): Promise<Catalogue> {
  const { systems } = await loadCodex();
  const rules = systems.flatMap((system) => system.rules);
  const tables = TABLES.flatMap(({ id, caption }): [string, Pinnable][] => {
    const home = rules.find(({ entry }) => entry.body?.includes(`<Table id="${id}"`));
    if (!home) return [];
    return [[`table:${id}`, { title: caption, system: home.system, page: ruleHref(home.id) }]];
  });
  const pinnables: Catalogue['pinnables'] = Object.fromEntries([
    ...(await loadTools()).map(({ name, title, system, href }) => [
      `calculator:${name}`,
      { title, system, page: href },
    ]),
    ...tables,
    ...rules.map(({ id, title, system }) => [`rule:${id}`, { title, system, page: ruleHref(id) }]),
  ]);

  return {
    pinnables,
    systems: systems.map(({ id, name }) => {
      const { readyScreen: ready = [], cards = {} } = MANIFESTS.find((manifest) => manifest.id === id) ?? {};
      const unknown = ready.find((key) => !pinnables[key]);
      if (unknown) throw new Error(`src/lib/${id}/manifest.ts: readyScreen: there is no ${unknown} on any page`);
      return { id, name, ready, cards: Object.entries(cards).map(([kind, { label }]) => [kind, label]) };
    }),
  };
}
