import type { Element, Root } from 'hast';
import { matches, select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { SKIP, visitParents } from 'unist-util-visit-parents';

const HEADING = 'h2, h3, h4, h5, h6';

/** Selectors for each linkable element and for the part of it that holds its name. */
const NAMES: [target: string, name: string][] = [
  [HEADING, ':scope'],
  ['.ruling', HEADING],
  ['figure', 'figcaption'],
  ['tr', 'th'],
  ['div:has(> dt)', 'dfn'],
];

function linkName(name: Element, id: string): void {
  const link = h('a.anchor', { href: `#${id}`, title: 'Copy link', dataFeature: 'anchor' });
  const control = name.children.findIndex((child) => child.type === 'element' && select('a, button', child));
  link.children = name.children.splice(0, control < 0 ? Infinity : control);
  if (toString(link).trim()) name.children.unshift(link);
  else name.children.push(h('a', { ...link.properties, ariaLabel: `Link to ${toString(name).trim()}` }));
}

/**
 * Turns the name of every heading, ruling, table, row and term into a link to its own anchor. A name that starts with a
 * link or button gets an empty link after it instead.
 */
export function linkAnchors(tree: Root): void {
  visitParents(tree, 'element', (element) => {
    // A script replaces this element's content in the browser.
    if (element.properties.dataMount) return SKIP;
    const { id } = element.properties;
    if (typeof id !== 'string') return;
    const [, selector] = NAMES.find(([target]) => matches(target, element)) ?? [];
    const name = selector && select(selector, element);
    if (name) linkName(name, id);
  });
}
