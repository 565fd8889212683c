import { visitParents } from 'unist-util-visit-parents';
import { ruleHref } from '../../browser/address/links';
import type { Mark } from './mark';

/** No slug contains "--", so anchor `cost` of the rule `ability` cannot collide with the rule `ability-cost`. */
const bookAnchor = (slug: string, anchor?: string) => (anchor ? `${slug}--${anchor}` : slug);

/** Adapts a rule's HTML to the book: prefixes its ids, points rule links at the book and demotes headings a level. */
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
