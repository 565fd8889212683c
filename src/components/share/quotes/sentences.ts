// Splits a page's text into sentences, each mapped to its text nodes. Used to make quotes and to highlight them.
import { findSentences, type SentenceLink, sentenceSpans } from '../../../lib/share/sentence-link';

export interface TextSlice {
  node: Text;
  start: number;
  end: number;
}

export interface Sentence {
  text: string;
  pieces: TextSlice[];
  /** Its paragraph, list item or cell. */
  block: Element;
  /** The id that a link falls back to if the sentence is not found. Empty above the first heading. */
  anchor: string;
  /** True for a heading or a label, which is not quoted by itself. */
  isHeadingOrLabel: boolean;
}

/** "This site", "The source" and "Why", on a ruling's card. */
export const RULING_LABEL = ':is(.ruling p, p.ruling) > b:first-child';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const NOT_TEXT = `.ruled > a:last-child, .calculator-frame, [data-mount], .needs-script, .button, .bubble, .links, .credit, nav, svg, style, script`;
const NAMES = `${HEADINGS}, ${RULING_LABEL}, .label, figcaption, summary, thead th`;
const BLOCKS = `${NAMES}, p, li, th, td, dt, dd, div, main`;

/** Text in a closed fold is included. Text that the reader's rulings hide is skipped. */
const isSkipped = (element: Element) =>
  element.matches(NOT_TEXT) ||
  (element.matches('[hidden], [data-default]') && getComputedStyle(element).display === 'none');

function* shownNodes(root: Element): Generator<Element | Text> {
  for (const node of root.childNodes) {
    if (node instanceof Text) yield node;
    if (node instanceof Element && !isSkipped(node)) yield* [node, ...shownNodes(node)];
  }
}

const collapseSpaces = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Returns an element's visible text, without the "ruling" links. */
export const readText = (root?: Element | null) =>
  root ? collapseSpaces([...shownNodes(root)].map((node) => (node instanceof Text ? node.data : '')).join('')) : '';

interface TextRun {
  block: Element;
  anchor: string;
  nodes: Text[];
}

function sentencesOf({ block, anchor, nodes }: TextRun): Sentence[] {
  const text = nodes.map(({ data }) => data).join('');
  return sentenceSpans(text).map(([start, end]) => {
    let offset = 0;
    const pieces = nodes.flatMap((node) => {
      const piece = { node, start: Math.max(start - offset, 0), end: Math.min(end - offset, node.length) };
      offset += node.length;
      return piece.start < piece.end ? [piece] : [];
    });
    return {
      text: collapseSpaces(text.slice(start, end)),
      pieces,
      block,
      anchor,
      isHeadingOrLabel: block.matches(NAMES),
    };
  });
}

export function readSentences(): Sentence[] {
  const runs: TextRun[] = [];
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

/** Finds a link's sentences, searching its section, then the text from there on, then the whole page. */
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
