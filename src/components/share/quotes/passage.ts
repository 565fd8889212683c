// From a selection to a quote that is true alone: whole sentences, with their labels and the rulings behind them.
import { OWN_RULING, type LinkedQuote } from '../../../lib/share/quote';
import { readSentenceLink, sentenceFragment } from '../../../lib/share/sentence-link';
import { locate, readSentences, readText, RULING_LABEL, type Sentence } from './sentences';

/** Each has an anchor of its own. */
const ENTRY = 'tbody tr, .glossary > div';
/** Quoted whole, however little of one is selected. */
const WHOLE = `${ENTRY}, ol > li`;
const ASIDE = '.example, .parent-game, .not-covered';

const unique = <T>(items: readonly T[]) => [...new Set(items)];
const parentsOf = (sentences: readonly Sentence[]) =>
  sentences.flatMap(({ pieces }) => pieces.flatMap(({ node }) => node.parentElement ?? []));

const isSelected = (range: Range, { pieces }: Sentence) =>
  pieces.some(({ node, start, end }) => {
    const from = node === range.startContainer ? Math.max(start, range.startOffset) : start;
    const to = node === range.endContainer ? Math.min(end, range.endOffset) : end;
    return range.intersectsNode(node) && node.data.slice(from, to).trim();
  });

function describeRow(row: HTMLTableRowElement): string {
  const columns = [...(row.closest('table')?.tHead?.rows[0]?.cells ?? [])].map(readText);
  const cells = [...row.cells].map(readText);
  return cells.flatMap((cell, index) => (cell ? [[columns[index], cell].filter(Boolean).join(': ')] : [])).join(' · ');
}

/** What the page shows beside a block, and a quote would lose. */
function labelsOf(block: Element): string[] {
  const step = block.closest('ol > li');
  const list = step?.parentElement as HTMLOListElement;
  return [
    readText(block.closest(ASIDE)?.querySelector('.label')),
    readText(block.querySelector(RULING_LABEL)),
    step ? `Step ${list.start + [...list.children].indexOf(step)}` : '',
  ].filter(Boolean);
}

function linesOf(sentences: readonly Sentence[]): string[] {
  const holderOf = ({ block }: Sentence) => block.closest(ENTRY) ?? block;
  let before: string[] = [];
  return unique(sentences.map(holderOf)).map((holder) => {
    const labels = labelsOf(holder);
    const fresh = labels.filter((label) => !before.includes(label));
    before = labels;
    if (holder instanceof HTMLTableRowElement) return [...fresh, describeRow(holder)].join(': ');
    if (holder.matches(ENTRY)) return [...holder.children].map(readText).join(': ');
    const own = sentences.filter((sentence) => sentence.block === holder);
    return [...fresh, own.map(({ text }) => text).join(' ')].join(': ');
  });
}

/** Says whose word the passage is, wherever it is not simply the author's. */
function caveatsOf(sentences: readonly Sentence[]): string[] {
  const parents = parentsOf(sentences);
  const isFlipped = (parent: Element) => parent.closest('[data-flipped]');
  const marks = parents
    .filter((parent) => !isFlipped(parent))
    .flatMap(
      (parent) =>
        parent.closest('a[href*="ruling-"], a[href*="/rulings/#"]') ??
        parent.closest('.ruled')?.querySelector(':scope > a:last-child') ??
        [],
    );
  const titles = marks.map((mark) => {
    const card = document.getElementById((mark as HTMLAnchorElement).hash.slice(1));
    return card ? `: “${titleOfRuling(card)}”` : '';
  });
  return [
    ...(parents.some((parent) => parent.closest('.ruling'))
      ? ['(From a ruling of Spirit Codex, not the author’s.)']
      : []),
    ...unique(titles).map((title) => `(Rests on a ruling of Spirit Codex, not the author’s${title}.)`),
    ...(parents.some(isFlipped) ? [OWN_RULING] : []),
  ];
}

const titleOfRuling = (card: Element) => readText(card.querySelector('h3, h4, b'));

/** The rule and its system, and the ruling or table within it. */
function titleOf(block: Element): string {
  const page = readText(block.closest('article')?.querySelector('h2') ?? document.querySelector('h1'));
  const system = readText(
    block.closest('section[data-system]')?.querySelector('h2') ?? document.querySelector('.trail a'),
  );
  const card = block.closest('.ruling');
  const part = card ? titleOfRuling(card) : readText(block.closest('figure')?.querySelector('figcaption'));
  return unique([page, part]).filter(Boolean).join(': ') + (system && ` (${system})`);
}

/** A passage that needs a longer fragment than this links to its first sentence, so that the link fits a chat. */
const LONGEST_FRAGMENT = 500;

function fragmentOf(passage: readonly Sentence[], page: readonly Sentence[]): string {
  const [first] = passage as [Sentence];
  const entry = first.block.closest(ENTRY);
  if (entry?.id && passage.every(({ block }) => entry.contains(block))) return `#${entry.id}`;
  // Others do not see this table's own reading, so its words would not be found.
  if (parentsOf(passage).some((parent) => parent.closest('[data-flipped]'))) return first.anchor && `#${first.anchor}`;
  const words = passage.map(({ text }) => text).join(' ');
  const brief = sentenceFragment(first.anchor, words);
  const found = locate(readSentenceLink(brief), page);
  const isExact = found[0] === first && found.length === passage.length;
  if (isExact) return brief;
  const inFull = sentenceFragment(first.anchor, words, { inFull: true });
  return inFull.length > LONGEST_FRAGMENT && passage.length > 1 ? fragmentOf([first], page) : inFull;
}

/** The note under a table, where a ruling lies behind it: the rows rest on that too. */
function ruledNotes(passage: readonly Sentence[], page: readonly Sentence[]): Sentence[] {
  const marks = passage.map(({ block }) =>
    block.closest('tr')?.closest('figure')?.querySelector(':scope > .hint .ruled'),
  );
  const notes = unique(marks).map((mark) => mark?.closest('.hint'));
  return page.filter(({ block }) => notes.includes(block));
}

function quoteOf(passage: readonly Sentence[], fragment: string): LinkedQuote {
  const quoted = unique(passage).filter(({ isName }) => !isName);
  return {
    title: titleOf((passage[0] as Sentence).block),
    lines: linesOf(quoted),
    caveats: caveatsOf(quoted),
    url: location.origin + location.pathname + fragment,
  };
}

export interface Quotable {
  /** The sentences, steps or rows that the selection touches. */
  passage?: LinkedQuote;
  /** The whole of the ruling that it lies in. */
  ruling?: LinkedQuote;
}

export function quotableIn(range: Range): Quotable {
  const page = readSentences();
  const selected = page.filter((sentence) => isSelected(range, sentence));
  const text = selected.filter(({ isName }) => !isName);
  const wholes = unique(text.flatMap(({ block }) => block.closest(WHOLE) ?? []));
  const members = page.filter((each) => text.includes(each) || wholes.some((whole) => whole.contains(each.block)));
  const [first, last] = [members[0], members.at(-1)];
  const passage = first && last && page.slice(page.indexOf(first), page.indexOf(last) + 1);

  const [card, ...others] = unique(selected.map(({ block }) => block.closest('.ruling[id]')));
  const ruling = card && others.length === 0 ? page.filter(({ block }) => card.contains(block)) : undefined;
  return {
    passage: passage && quoteOf([...passage, ...ruledNotes(passage, page)], fragmentOf(passage, page)),
    ruling: ruling && quoteOf(ruling, `#${card?.id}`),
  };
}
