import { matches } from 'hast-util-select';
import { h } from 'hastscript';
import { visitParents } from 'unist-util-visit-parents';
import { ruleHref } from '../../browser/address/links';
import type { Mark } from './mark';

/**
 * Makes links to other rules preview their short answers. Touch screens have no hover, so the first link to each rule
 * also gets a handle to tap. The handle is a span, because a line can break on either side of a button. It is not a tab
 * stop, because focusing the link already shows the preview.
 */
export const markRuleLinks: Mark = (tree, { rule, system }) => {
  const others = new Map(system.rules.filter(({ id }) => id !== rule.id).map((other) => [ruleHref(other.id), other]));
  const withHandle = new Set<string>();

  visitParents(tree, 'element', (link, ancestors) => {
    const other = others.get(String(link.properties.href));
    if (!other) return;
    const dataPreview = `rule:${other.id}`;
    link.properties.dataPreview = dataPreview;
    // A link in a row header needs no handle, because the row already describes the rule.
    const parent = ancestors.at(-1);
    if (withHandle.has(other.id) || matches('th', parent)) return;
    // Flipped text is usually hidden, so a link there must not take the rule's only handle.
    if (ancestors.some((node) => matches('[data-flipped]', node))) return;
    // A picture's labels have no room for a handle.
    if (ancestors.some((node) => matches('.picture', node))) return;
    withHandle.add(other.id);
    const ariaLabel = `Preview ${other.title}`;
    const handle = h('span.peek', { role: 'button', tabIndex: -1, ariaLabel, dataFeature: 'preview', dataPreview });
    parent?.children.splice(parent.children.indexOf(link) + 1, 0, handle);
  });
};
