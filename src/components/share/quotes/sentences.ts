// A page's text as sentences, each tied to the text nodes that show it. Quoting and landing both read it this way.
import { findSentences, type SentenceLink, sentenceSpans } from '../../../lib/share/sentence-link';

export interface Piece {
  node: Text;
  start: number;
  end: number;
}

export interface Sentence {
  text: string;
  pieces: Piece[];
  /** Its paragraph, list item or cell. */
  block: Element;
  /** What a link to it falls back on. Empty above the first heading. */
  anchor: string;
  /** A heading or a label, which names the text and is not quoted by itself. */
  isName: boolean;
}

/** "This site", "The source" and "Why", on a ruling's card. */
export const RULING_LABEL = ':is(.ruling p, p.ruling) > b:first-child';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const NOT_TEXT = `.ruled > a:last-child, .calculator-frame, [data-mount], .needs-script, .button, .bubble, .links, .credit, nav, svg, style, script`;
const NAMES = `${HEADINGS}, ${RULING_LABEL}, .label, figcaption, summary, thead th`;
const BLOCKS = `${NAMES}, p, li, th, td, dt, dd, div, main`;

/** The text of a closed fold counts. That of the reading which the reader's rulings hide does not. */
const isPassedOver = (element: Element) =>
  element.matches(NOT_TEXT) ||
  (element.matches('[hidden], [data-default]') && getComputedStyle(element).display === 'none');

function* shownNodes(root: Element): Generator<Element | Text> {
  for (const node of root.childNodes) {
    if (node instanceof Text) yield node;
    if (node instanceof Element && !isPassedOver(node)) yield* [node, ...shownNodes(node)];
  }
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** An element's words as the reader sees them, without the "ruling" marks. */
export const readText = (root?: Element | null) =>
  root ? tidy([...shownNodes(root)].map((node) => (node instanceof Text ? node.data : '')).join('')) : '';

interface Run {
  block: Element;
  anchor: string;
  nodes: Text[];
}

function sentencesOf({ block, anchor, nodes }: Run): Sentence[] {
  const text = nodes.map(({ data }) => data).join('');
  return sentenceSpans(text).map(([start, end]) => {
    let offset = 0;
    const pieces = nodes.flatMap((node) => {
      const piece = { node, start: Math.max(start - offset, 0), end: Math.min(end - offset, node.length) };
      offset += node.length;
      return piece.start < piece.end ? [piece] : [];
    });
    return { text: tidy(text.slice(start, end)), pieces, block, anchor, isName: block.matches(NAMES) };
  });
}

export function readSentences(): Sentence[] {
  const runs: Run[] = [];
  let heading = '';
  for (const node of shownNodes(document.querySelector('main') as Element)) {
    if (node instanceof Element) {
      if (node.id && node.matches(HEADINGS)) heading = node.id;
      continue;
    }
    const block = node.parentElement?.closest(BLOCKS) as Element;
    const run = runs.at(-1);
    if (run?.block === block) run.nodes.push(node);
    else runs.push({ block, anchor: block.closest('.ruling[id], figure[id]')?.id ?? heading, nodes: [node] });
  }
  return runs.flatMap(sentencesOf);
}

/** The sentences that a link means, if they are still there: in its own section, or wherever they have moved. */
export function locate(link: SentenceLink | undefined, page: readonly Sentence[]): Sentence[] {
  if (!link) return [];
  const section = page.filter(({ anchor }) => anchor === link.anchor);
  const onward = section[0] ? page.slice(page.indexOf(section[0])) : [];
  for (const scope of [section, onward, page]) {
    const found = findSentences(
      link,
      scope.map(({ text }) => text),
    );
    if (found) return scope.slice(found[0], found[1] + 1);
  }
  return [];
}
