import { isDeepStrictEqual } from 'node:util';
import type { Element, Nodes, Root } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { sentenceSpans } from '../../lib/share/sentence-link';
import type { Flip, Passage } from '../../lib/search/catalogue';

/** The page's surrounding layout and interactive controls, which are not indexed. */
const IGNORED = [
  '.heading, .links, .credit, .calculator-frame, .label, .needs-script, .rulings > .hint, .not-covered > .hint',
  '.ruled > a:last-child, #calculator, #rulings, #related-rules, #about, #reference',
  'nav, form, script, style, template, noscript, dialog, svg, [data-pagefind-ignore], [aria-hidden]',
].join(',');
const INLINE = new Set(['a', 'abbr', 'b', 'button', 'cite', 'code', 'dfn', 'em', 'i', 'span', 'strong', 'sub', 'sup']);
const HEADINGS = 'h2, h3, figcaption, dt, summary, tbody th';

export interface PageText {
  title: string;
  summary: string;
  headings: string;
  body: string;
  /** The passages that a search result can quote. */
  passages: Passage[];
}

/** The passages that each of a page's switches takes away and adds. */
export function readFlips(tree: Root, { passages }: PageText): Record<string, Pick<Flip, 'removed' | 'added'>> {
  const names = new Set(selectAll('[data-flipped]', tree).map(({ properties }) => String(properties.dataFlipped)));
  const lacks = (all: readonly Passage[], one: Passage) => !all.some((each) => isDeepStrictEqual(each, one));
  const flips = [...names].map((name) => {
    const theirs = readPage(tree, name).passages;
    const removed = passages.flatMap((passage, index) => (lacks(theirs, passage) ? index : []));
    return [name, { removed, added: theirs.filter((passage) => lacks(passages, passage)) }];
  });
  return Object.fromEntries(flips);
}

/** Extracts the indexable text of a built page, as it reads by default or with the switch `flipped` flipped. */
export function readPage(tree: Root, flipped = ''): PageText {
  const main = select('main', tree);
  const within = (selector: string) => new Set(selectAll(selector, main).flatMap((node) => selectAll('*', node)));
  const ignored = within(`${IGNORED}, [hidden]:not([data-flipped="${flipped}"]), [data-default="${flipped}"]`);
  const flippedText = `p[data-flipped="${flipped}"]`;
  const own = (selector: string) => selectAll(selector, main).filter((node) => !ignored.has(node));

  const spaced = (node: Nodes): string => {
    if (node.type === 'text') return node.value;
    if (node.type !== 'element' || ignored.has(node)) return '';
    const text = node.children.map(spaced).join('');
    return INLINE.has(node.tagName) ? text : ` ${text} `;
  };
  const text = (node: Nodes | undefined) => (node ? spaced(node).replace(/\s+/g, ' ').trim() : '');

  const spoilers = within('.spoiler');
  const quotable = (selector: string) => own(selector).filter((node) => !spoilers.has(node));
  const anchor = (node: Element) => String(node.properties.id);
  const ruled = new Set(own('.ruled'));
  const ruledIn = (node: Element, where = '') => selectAll(`${where} .ruled`, node).filter((part) => ruled.has(part));
  // A ruling marked in a table's note applies to every row.
  const ruledRows = new Set(own('figure tr').filter((row) => ruledIn(row).length > 0));
  for (const figure of own('figure').filter((node) => ruledIn(node, '.hint').length > 0)) {
    for (const row of selectAll('tr', figure)) ruledRows.add(row);
  }
  const isRuled = (sentence: string, paragraph: Element) =>
    ruledIn(paragraph)
      .map(text)
      .some((words) => sentence.includes(words) || words.includes(sentence));

  const notes = new Map(
    own('figure').flatMap((figure) =>
      selectAll('tr', figure).map((row) => [row, text(select(`:scope > ${flippedText}`, figure))]),
    ),
  );
  const rows = quotable('table').flatMap((table) =>
    selectAll('tbody tr[id]', table).map((row): Passage => ({
      kind: 'row',
      anchor: anchor(row),
      columns: selectAll('thead th', table).map(text),
      cells: selectAll('th, td', row).map(text),
      ...(ruledRows.has(row) && { ruled: true }),
      ...(notes.get(row) && { note: notes.get(row) }),
    })),
  );
  const rulings = quotable('.ruling[id]').map((ruling): Passage => ({
    kind: 'ruling',
    anchor: anchor(ruling),
    title: text(select('h3', ruling)),
    text: text(select(flippedText, ruling) ?? select('p', ruling)).replace(/^(This site|Your ruling) /, ''),
  }));
  const inOrder = selectAll('h2[id], h3[id], p, dd, li', main);
  const sectionOf = (node: Element) => {
    const heading = inOrder.slice(0, inOrder.indexOf(node)).findLast(({ tagName }) => tagName.startsWith('h'));
    return heading ? anchor(heading) : '';
  };
  const inRulings = within('.ruling');
  const sentences = quotable('p, dd, li:not(:has(p, li))')
    .filter((node) => !inRulings.has(node))
    .flatMap((node) => {
      const paragraph = text(node);
      return sentenceSpans(paragraph).map((span) => ({ node, words: paragraph.slice(...span) }));
    })
    .map(({ node, words }): Passage => ({
      kind: 'sentence',
      anchor: sectionOf(node),
      text: words,
      ...(isRuled(words, node) && { ruled: true }),
    }));

  return {
    title:
      select('h1', main)
        ?.children.map((node) => (node.type === 'text' ? node.value : ''))
        .join('')
        .trim() ?? '',
    summary: String(select('meta[name=description]', tree)?.properties.content ?? ''),
    headings: own(HEADINGS).map(text).join(' '),
    body: text(main),
    passages: [...rows, ...rulings, ...sentences],
  };
}
