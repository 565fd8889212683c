import type { Element, ElementContent, Parents, Text } from 'hast';
import { matches, select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { visitParents } from 'unist-util-visit-parents';
import type { Mark } from './mark';
import { rollableDice, type Span } from './rollable';

const PASSAGE = 'p, li, td, th';

/** An example's dice are already rolled, and a formula's or a picture's are part of it. The rest cannot hold a button. */
const STAYS_TEXT = '.example, .formula, .picture, .label, thead, a, button, summary, code';

/** The Druid text never says how this is done, so no total on a page that calls for it can be trusted. */
const ROLLED_UP_OR_DOWN = /\broll(s|ed|ing)? (it |them )?(up|down)\b/i;

/** A line may break after a button, and would strand these. */
const CLINGING = /^[.,:;)]+/;

const elements = (nodes: readonly (Parents | ElementContent)[]) => nodes.filter((node) => node.type === 'element');

/** What a passage is read under: the head of a cell's column, or the sentence that opens a list with a colon. */
function leadIn(passage: Element, ancestors: readonly Parents[]): string {
  const [parent, outer, table] = ancestors.toReversed();
  if (!parent || !outer) return '';
  if (matches('td, th', passage)) {
    const head = selectAll('thead th', table)[selectAll('td, th', parent).indexOf(passage)];
    return head ? toString(head) : '';
  }
  const list = elements(ancestors).findLast((node) => matches('ul, ol', node));
  const siblings = list ? (ancestors[ancestors.indexOf(list) - 1]?.children ?? []) : [];
  const opening = siblings.slice(0, list && siblings.indexOf(list)).findLast((node) => node.type === 'element');
  return (opening && /[^.]*:\s*$/.exec(toString(opening))?.[0]) ?? '';
}

function withButtons(value: string, spans: readonly Span[]): ElementContent[] {
  const parts: (string | Element)[] = [];
  let from = 0;
  for (const { start, end } of spans) {
    const button = h('button.dice', { dataFeature: 'dice' }, value.slice(start, end));
    const clinging = CLINGING.exec(value.slice(end))?.[0] ?? '';
    parts.push(value.slice(from, start), clinging ? h('span.unbroken', button, clinging) : button);
    from = end + clinging.length;
  }
  return h('span', ...parts, value.slice(from)).children;
}

interface Run {
  node: Text;
  ancestors: Parents[];
}

/** Judges a passage whole, as its words may be split by emphasis and links. */
function markPassage(runs: readonly Run[], lead: string): void {
  // A ruling's tag follows its words with no space between.
  const texts = runs.map(({ node, ancestors }) =>
    select(':scope[href^="#ruling-"]', ancestors.at(-1)) ? ' ' : node.value,
  );
  const spans = rollableDice(texts.join(''), lead);
  let offset = 0;
  for (const [index, { node, ancestors }] of runs.entries()) {
    const length = texts[index]?.length ?? 0;
    const own = spans
      .map(({ start, end }) => ({ start: start - offset, end: end - offset }))
      .filter(({ start, end }) => start >= 0 && end <= length);
    offset += length;
    if (own.length === 0 || elements(ancestors).some((element) => matches(STAYS_TEXT, element))) continue;
    const siblings = ancestors.at(-1)?.children;
    siblings?.splice(siblings.indexOf(node), 1, ...withButtons(node.value, own));
  }
}

/** Turns the dice that can be rolled as written into buttons. */
export const markDice: Mark = (tree) => {
  if (ROLLED_UP_OR_DOWN.test(toString(tree))) return;
  const passages = new Map<Element, Run[]>();
  visitParents(tree, 'text', (node, ancestors) => {
    const passage = elements(ancestors).findLast((element) => matches(PASSAGE, element));
    if (passage) passages.set(passage, [...(passages.get(passage) ?? []), { node, ancestors }]);
  });
  for (const [passage, runs] of passages) {
    const ancestors = runs[0]?.ancestors ?? [];
    if (/d[\d%]/i.test(toString(passage))) {
      markPassage(runs, leadIn(passage, ancestors.slice(0, ancestors.indexOf(passage))));
    }
  }
};
