// Adds print-only text to a pinned rule or table, in place of its roll buttons and ruling links.
import { element } from '../../browser/ui/element';
import { formatDice } from '../../lib/dice/dice';
import type { RollData } from '../dice/table-roll';

/** Lists the dice of a table that can be rolled in several ways. Other tables show their dice in the header. */
export function nameDice(extract: HTMLElement): void {
  for (const button of extract.querySelectorAll<HTMLElement>('[data-roll]')) {
    const { question, ways }: RollData = JSON.parse(button.dataset.roll ?? '');
    if (ways.length < 2) continue;
    const dice = ways.map(({ label, dice }) => `${label} ${formatDice(dice)}`).join(' · ');
    button.after(element('p', { class: 'on-paper' }, `Roll by ${question?.toLowerCase()}: ${dice}`));
  }
}

/** Numbers each link to a ruling, and appends a footnote with the text of that ruling's card on `page`. */
export function footnoteRulings(extract: HTMLElement, page: ParentNode): void {
  const notes: HTMLElement[] = [];
  for (const card of page.querySelectorAll('.ruling[id]')) {
    const slug = card.id.replace(/^ruling-/, '');
    // Text links to the card itself, and a table's cell to `/rulings/#<system>-<slug>`.
    const links = [...extract.querySelectorAll<HTMLAnchorElement>('a[href*="#ruling-"], a[href*="/rulings/#"]')].filter(
      ({ hash, hidden }) => !hidden && hash.replace(/^#[a-z]+-/, '') === slug,
    );
    if (links.length === 0) continue;
    const number = String(notes.length + 1);
    for (const link of links) link.dataset.footnote = number;
    const title = element('p', {}, element('b', {}, `[${number}] ${card.querySelector('h3')?.textContent.trim()}`));
    const readings = [...card.querySelectorAll('h3 + p, p[data-flipped]')];
    notes.push(element('div', {}, title, ...readings.map((reading) => document.importNode(reading, true))));
  }
  if (notes.length > 0) extract.append(element('div', { class: 'on-paper footnotes' }, ...notes));
}
