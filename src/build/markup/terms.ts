import type { Element, Parents, Text } from 'hast';
import { matches } from 'hast-util-select';
import { h } from 'hastscript';
import { visitParents } from 'unist-util-visit-parents';
import { ruleHref, termHref } from '../../browser/address/links';
import type { Rule, Term } from '../../content/model';
import type { Mark } from './mark';
import { termFinder } from './term-finder';

const STAYS_TEXT = 'h2, h3, h4, h5, h6, a, button, summary, th, figcaption, code, .label, .formula';

const within = (ancestors: readonly Parents[], selector: string) =>
  ancestors.some((node) => node.type === 'element' && matches(selector, node));

/** True if the term is in bold on the page that defines it, or is inside a link to that page. */
function explainsItself(term: Term, rule: Rule, ancestors: readonly Parents[]): boolean {
  return within(ancestors, term.rule === rule.id ? 'strong' : `a[href="${ruleHref(term.rule)}"]`);
}

const termLink = ({ id }: Term, words: string) =>
  h('a.term', { href: termHref(id), dataFeature: 'preview', dataPreview: `term:${id}` }, words);

/** Makes the first use of each of the system's terms open its definition. */
export const markTerms: Mark = (tree, { rule, system }) => {
  const findTerms = termFinder(system.terms);
  const subjects = findTerms(rule.title).map(({ term }) => term);
  const seen = new Set(subjects.filter((term) => term.rule === rule.id));
  // Spoilers usually stay closed, so a term that is linked inside one is linked again outside it.
  const seenInSpoiler = new Set<Term>();

  const runs: { node: Text; ancestors: Parents[] }[] = [];
  visitParents(tree, 'text', (node, ancestors) => void runs.push({ node, ancestors }));

  for (const { node, ancestors } of runs) {
    // Flipped text is usually hidden and picture labels are often skipped, so neither counts as a term's first use.
    if (within(ancestors, '[data-flipped], .picture')) continue;
    const parts: (string | Element)[] = [];
    let from = 0;
    for (const { term, start, end } of findTerms(node.value)) {
      const seenHere = within(ancestors, '.spoiler') ? seenInSpoiler : seen;
      if (!term.marked || seen.has(term) || seenHere.has(term)) continue;
      if (explainsItself(term, rule, ancestors)) seenHere.add(term);
      else if (!within(ancestors, STAYS_TEXT)) {
        seenHere.add(term);
        parts.push(node.value.slice(from, start), termLink(term, node.value.slice(start, end)));
        from = end;
      }
    }
    const siblings = ancestors.at(-1)?.children;
    siblings?.splice(siblings.indexOf(node), 1, ...h(null, ...parts, node.value.slice(from)).children);
  }
};
