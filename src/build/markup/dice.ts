import type { Element, ElementContent, Parents, Text } from 'hast';
import { matches, select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { visitParents } from 'unist-util-visit-parents';
import type { Mark } from './mark';
import { rollableDice, type Span } from './rollable';

const PASSAGE = 'p, li, td, th';

/** Dice in examples, formulas and pictures are not for rolling. The other elements cannot contain a button. */
const STAYS_TEXT = '.example, .formula, .picture, .label, thead, a, button, summary, code';

/** The Druid text never defines rolling up or down, so a page that mentions it gets no dice buttons. */
const ROLLED_UP_OR_DOWN = /\broll(s|ed|ing)? (it |them )?(up|down)\b/i;

/** Punctuation that must stay with the button, because a line can break after a button. */
const TRAILING_PUNCTUATION = /^[.,:;)]+/;

const elements = (nodes: readonly (Parents | ElementContent)[]) => nodes.filter((node) => node.type === 'element');

/** Returns the text that introduces a passage: a cell's column heading, or the sentence ending in ":" before a list. */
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
    const punctuation = TRAILING_PUNCTUATION.exec(value.slice(end))?.[0] ?? '';
    parts.push(value.slice(from, start), punctuation ? h('span.unbroken', button, punctuation) : button);
    from = end + punctuation.length;
  }
  return h('span', ...parts, value.slice(from)).children;
}

interface TextRun {
  node: Text;
  ancestors: Parents[];
}

/** Examines the passage's text as a whole, because emphasis and links can split it into several nodes. */
function markPassage(runs: readonly TextRun[], leadInText: string): void {
  // A ruling's link directly follows the preceding word, so it is read as a space.
  const texts = runs.map(({ node, ancestors }) =>
    select(':scope[href^="#ruling-"]', ancestors.at(-1)) ? ' ' : node.value,
  );
  const spans = rollableDice(texts.join(''), leadInText);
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
  const passages = new Map<Element, TextRun[]>();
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
