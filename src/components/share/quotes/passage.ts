// Turns a selection into a self-contained quote: whole sentences, with their labels and the rulings they depend on.
import { OWN_RULING, type LinkedQuote } from '../../../lib/share/quote';
import { readSentenceLink, sentenceFragment } from '../../../lib/share/sentence-link';
import { locate, readSentences, readText, RULING_LABEL, type Sentence } from './sentences';

/** Table rows, and what has a label beside it: a glossary term, a fact and one system's part of a comparison. */
const ROW_OR_TERM = 'tbody tr, :is(.glossary, .facts, .comparison) > div';
/** Elements that are quoted whole even if only partly selected. */
const QUOTED_WHOLE = `${ROW_OR_TERM}, ol > li`;
const ASIDE = '.example, .parent-game, .not-covered';

const unique = <T>(items: readonly T[]) => [...new Set(items)];
const parentsOf = (sentences: readonly Sentence[]) =>
  sentences.flatMap(({ pieces }) => pieces.flatMap(({ node }) => node.parentElement ?? []));

/** A selection can reach across a closed fold, such as a spoiler, but the reader has not seen what is in it. */
const isUnseen = ({ block }: Sentence) => Boolean(block.closest('details:not([open])'));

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

/** Returns the labels shown beside a block, such as its step number, which the quote would otherwise lose. */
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
  const holderOf = ({ block }: Sentence) => block.closest(ROW_OR_TERM) ?? block;
  let before: string[] = [];
  return unique(sentences.map(holderOf)).map((holder) => {
    const labels = labelsOf(holder);
    const fresh = labels.filter((label) => !before.includes(label));
    before = labels;
    if (holder instanceof HTMLTableRowElement) return [...fresh, describeRow(holder)].join(': ');
    if (holder.matches(ROW_OR_TERM)) return [...holder.children].map(readText).join(': ');
    const own = sentences.filter((sentence) => sentence.block === holder);
    return [...fresh, own.map(({ text }) => text).join(' ')].join(': ');
  });
}

/** Returns notes for any text that comes from a site ruling or the reader's own ruling, and not from the author. */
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

/** Builds a title from the rule, the ruling or table that contains the block, and the system. */
function titleOf(block: Element): string {
  const page = readText(block.closest('article')?.querySelector('h2') ?? document.querySelector('h1'));
  const system = readText(
    block.closest('section[data-system]')?.querySelector('h2') ?? document.querySelector('.trail a'),
  );
  const card = block.closest('.ruling');
  const caption =
    block.closest('figure')?.querySelector('figcaption') ?? block.closest('.comparison')?.previousElementSibling;
  const part = card ? titleOfRuling(card) : readText(caption);
  return unique([page, part]).filter(Boolean).join(': ') + (system && ` (${system})`);
}

/** If a passage's fragment is longer than this, the link names only its first sentence, to fit a chat message. */
const LONGEST_FRAGMENT = 500;

function fragmentOf(passage: readonly Sentence[], page: readonly Sentence[]): string {
  const [first] = passage as [Sentence];
  const rowOrTerm = first.block.closest(ROW_OR_TERM);
  if (rowOrTerm?.id && passage.every(({ block }) => rowOrTerm.contains(block))) return `#${rowOrTerm.id}`;
  // Other readers do not see the text of a flipped ruling, so link to the section instead.
  if (parentsOf(passage).some((parent) => parent.closest('[data-flipped]'))) return first.anchor && `#${first.anchor}`;
  const words = passage.map(({ text }) => text).join(' ');
  const brief = sentenceFragment(first.anchor, words);
  const found = locate(readSentenceLink(brief), page);
  const isExact = found[0] === first && found.length === passage.length;
  if (isExact) return brief;
  const inFull = sentenceFragment(first.anchor, words, { inFull: true });
  return inFull.length > LONGEST_FRAGMENT && passage.length > 1 ? fragmentOf([first], page) : inFull;
}

/** Returns the notes under the quoted tables that cite a ruling, because the rows depend on that ruling too. */
function ruledNotes(passage: readonly Sentence[], page: readonly Sentence[]): Sentence[] {
  const marks = passage.map(({ block }) =>
    block.closest('tr')?.closest('figure')?.querySelector(':scope > .hint .ruled'),
  );
  const notes = unique(marks).map((mark) => mark?.closest('.hint'));
  return page.filter(({ block }) => notes.includes(block));
}

function quoteOf(passage: readonly Sentence[], fragment: string): LinkedQuote {
  const quoted = unique(passage).filter(({ isHeadingOrLabel }) => !isHeadingOrLabel);
  return {
    title: titleOf((passage[0] as Sentence).block),
    lines: linesOf(quoted),
    caveats: caveatsOf(quoted),
    url: location.origin + location.pathname + fragment,
  };
}

interface Quotable {
  /** The sentences, steps or rows that the selection touches. */
  passage?: LinkedQuote;
  /** The whole ruling that contains the selection. */
  ruling?: LinkedQuote;
}

export function quotableIn(range: Range): Quotable {
  const page = readSentences();
  const selected = page.filter((sentence) => !isUnseen(sentence) && isSelected(range, sentence));
  const text = selected.filter(({ isHeadingOrLabel }) => !isHeadingOrLabel);
  const wholes = unique(text.flatMap(({ block }) => block.closest(QUOTED_WHOLE) ?? []));
  const members = page.filter((each) => text.includes(each) || wholes.some((whole) => whole.contains(each.block)));
  const [first, last] = [members[0], members.at(-1)];
  const spanned = first && last ? page.slice(page.indexOf(first), page.indexOf(last) + 1) : [];
  const passage = spanned.filter((sentence) => !isUnseen(sentence));
  // A link across a closed spoiler would open it, so it names only what comes before.
  const gap = spanned.findIndex(isUnseen);
  const linked = gap < 0 ? spanned : spanned.slice(0, gap);

  const [card, ...others] = unique(selected.map(({ block }) => block.closest('.ruling[id]')));
  const ruling = card && others.length === 0 ? page.filter(({ block }) => card.contains(block)) : undefined;
  return {
    passage: first && quoteOf([...passage, ...ruledNotes(passage, page)], fragmentOf(linked, page)),
    ruling: ruling && quoteOf(ruling, `#${card?.id}`),
  };
}
