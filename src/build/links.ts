import { existsSync } from 'node:fs';
import { visitParents } from 'unist-util-visit-parents';
import type { BuiltPage } from './pages';

const ORIGIN = 'https://site.invalid';

export interface PageLinks {
  address: string;
  ids: string[];
  links: string[];
}

export function pageLinks({ address, tree }: Pick<BuiltPage, 'address' | 'tree'>): PageLinks {
  const page: PageLinks = { address, ids: [], links: [] };
  visitParents(tree, 'element', ({ properties: { id, href, src, action } }) => {
    if (typeof id === 'string') page.ids.push(id);
    page.links.push(...[href, src, action].filter((link) => typeof link === 'string'));
  });
  return page;
}

/** Returns the page's MDX source file, or its address if it has none. */
function sourceOf(address: string): string {
  const [, system, rule] = address.split('/');
  const file = `src/content/${system}/${rule ? `rules/${rule}` : 'index'}.mdx`;
  return existsSync(file) ? file : address;
}

/** Reports broken links, links outside the base path and duplicate ids. `base` has no trailing slash. */
export function linkFaults(pages: readonly PageLinks[], addresses: ReadonlySet<string>, base: string): string[] {
  const anchors = new Map(pages.map(({ address, ids }) => [address, new Set(ids)]));

  const fault = (from: string, link: string) => {
    const { origin, pathname, hash } = new URL(link, ORIGIN + base + from);
    if (origin !== ORIGIN) return undefined;
    const address = decodeURI(pathname.slice(base.length));
    if (!pathname.startsWith(`${base}/`)) return 'leaves the base path';
    if (!addresses.has(address)) return 'leads to no page or file';
    if (hash && !anchors.get(address)?.has(decodeURIComponent(hash.slice(1)))) return 'leads to no anchor';
    return undefined;
  };

  return pages.flatMap(({ address, ids, links }) => {
    const seen = new Set<string>();
    const repeated = ids.filter((id) => seen.size === seen.add(id).size).map((id) => `the anchor #${id} is used twice`);
    const broken = [...new Set(links)].flatMap((link) => {
      const reason = fault(address, link);
      return reason ? [`the link ${link} ${reason}`] : [];
    });
    return [...repeated, ...broken].map((message) => `${sourceOf(address)}: ${message}`);
  });
}
