import { decodeUrlPart } from '../../browser/address/decode';
import { readSentenceLink } from '../../lib/share/sentence-link';
import { highlightLinkedSentences } from '../share/quotes/land';
import { correctAnchor } from './mend-anchor';
import { unfold } from './unfold';
import { loadStyles } from '../../browser/loading/styles';
import rowStyles from './linked-row.css?url';

/** Repeats the column heads inside a linked row, if the table's own are out of sight. */
function labelCells(row: HTMLTableRowElement): void {
  const heads = row.closest('table')?.tHead?.rows[0];
  if (!heads || heads.getBoundingClientRect().top >= 0) return;
  void loadStyles(rowStyles);
  for (const cell of row.cells) cell.dataset.head = heads.cells[cell.cellIndex]?.textContent.trim();
}

/** Handles a fragment that the browser cannot: a row, a ruling, a target in a closed fold, a sentence link or a mangled anchor. */
export default async function arrive(): Promise<void> {
  const target = document.querySelector(':target');
  if (target) {
    const isFolded = target.closest('details:not([open])');
    unfold(target);
    if (target.matches('.ruling')) target.querySelector('details')?.setAttribute('open', '');
    if (target instanceof HTMLTableRowElement) labelCells(target);
    return isFolded ? target.scrollIntoView() : undefined;
  }
  const link = readSentenceLink(decodeUrlPart(location.hash));
  return link ? highlightLinkedSentences(link) : correctAnchor();
}
