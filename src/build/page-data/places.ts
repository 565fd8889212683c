import { loadCodex } from '../../content/codex';
import { REDIRECTS } from '../../content/redirects';
import { loadTools } from './calculators';
import type { SitePage } from '../../components/not-found/nearest';

/** The pages that come from neither a system nor a calculator. A browser test fails if one is missing. */
const OWN_PAGES = {
  '/': 'Home',
  '/about/': 'About',
  '/compare/': 'Compare the systems',
  '/glossary/': 'Glossary',
  '/play/': 'Play',
  '/rulings/': 'Rulings',
  '/screen/': 'GM screen',
  '/search/': 'Search',
  '/tools/': 'Calculators',
};

/** Lists every page of the site. The build embeds this in the 404 page. */
export async function loadSitePages(): Promise<SitePage[]> {
  const { systems } = await loadCodex();
  const tools = await loadTools();
  return [
    ...Object.entries(OWN_PAGES).map(([address, title]) => ({ address, title })),
    ...systems.flatMap(({ id: system, name, rules, story }) => [
      { address: `/${system}/`, title: name, text: 'All its rules', system },
      { address: `/${system}/book/`, title: `${name} as one page`, system },
      ...(story ? [{ address: `/${system}/example/`, title: story.title, text: 'Example of play', system }] : []),
      ...rules.map(({ id, title }) => ({ address: `/${id}/`, title, text: name, system })),
    ]),
    ...tools.map(({ name, title, system }) => ({ address: `/tools/${name}/`, title, text: 'Calculator', system })),
    ...Object.keys(REDIRECTS).flatMap((address) => (address.includes('#') ? [] : [{ address }])),
  ];
}
