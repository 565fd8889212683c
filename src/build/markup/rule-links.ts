import { matches } from 'hast-util-select';
import { h } from 'hastscript';
import { visitParents } from 'unist-util-visit-parents';
import { ruleHref } from '../../browser/address/links';
import type { Mark } from './mark';

/**
 * Lets a link to another rule preview its short answer. A finger cannot hover, and a tap on the link must follow it,
 * so the first link to each rule gets a small handle. It is a span, as a line could break on either side of a button,
 * and no tab stop, as the link itself previews when the keyboard reaches it.
 */
export const markRuleLinks: Mark = (tree, { rule, system }) => {
  const others = new Map(system.rules.filter(({ id }) => id !== rule.id).map((other) => [ruleHref(other.id), other]));
  const handled = new Set<string>();

  visitParents(tree, 'element', (link, ancestors) => {
    const other = others.get(String(link.properties.href));
    if (!other) return;
    const dataPreview = `rule:${other.id}`;
    link.properties.dataPreview = dataPreview;
    // A row that a link heads already says what its rule is.
    const parent = ancestors.at(-1);
    if (handled.has(other.id) || matches('th', parent)) return;
    // Most readers never see a flipped reading, so it must not use up the one handle.
    if (ancestors.some((node) => matches('[data-flipped]', node))) return;
    // A picture's labels have no room for one.
    if (ancestors.some((node) => matches('.picture', node))) return;
    handled.add(other.id);
    const ariaLabel = `Preview ${other.title}`;
    const handle = h('span.peek', { role: 'button', tabIndex: -1, ariaLabel, dataFeature: 'preview', dataPreview });
    parent?.children.splice(parent.children.indexOf(link) + 1, 0, handle);
  });
};
