import { visitParents } from 'unist-util-visit-parents';
import { ruleHref } from '../../browser/address/links';
import type { Mark } from './mark';

/** No slug has two hyphens running, so the rule `ability` and its anchor `cost` cannot pass for `ability-cost`. */
export const bookAnchor = (slug: string, anchor?: string) => (anchor ? `${slug}--${anchor}` : slug);

/** Fits a rule's page into its system's book: its own anchors, links that stay in the book, headings one level down. */
export const withinBook: Mark = (tree, { rule, system }) => {
  const slugs = new Map(system.rules.map(({ id, slug }) => [ruleHref(id), slug])).set('', rule.slug);

  visitParents(tree, 'element', (element) => {
    const { id, href } = element.properties;
    if (typeof id === 'string') element.properties.id = bookAnchor(rule.slug, id);
    if (typeof href === 'string') {
      const [address = '', anchor] = href.split('#');
      const slug = slugs.get(address);
      if (slug) element.properties.href = `#${bookAnchor(slug, anchor)}`;
    }
    element.tagName = element.tagName.replace(/^h([1-5])$/, (_, level) => `h${Number(level) + 1}`);
  });
};
