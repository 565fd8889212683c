// Shows the table's house rules under the short answer of a rule's page or book.
import { element } from '../../browser/ui/element';
import { type Card, HOUSE_RULE } from '../../lib/game-table/cards';

/** Puts a rule's house rules after its short answer and facts, in place of any shown before. */
export function showHouseRules(holder: ParentNode, rule: string, cards: readonly Card[]): void {
  for (const shown of holder.querySelectorAll('.at-our-table')) shown.remove();
  const boxes = cards
    .filter((card) => card.kind === HOUSE_RULE && card.rule === rule)
    .map(({ lines }) =>
      element(
        'div',
        { class: 'ruling at-our-table' },
        element('p', { class: 'label' }, 'At our table'),
        ...lines.map((line) => element('p', {}, line)),
      ),
    );
  [...holder.querySelectorAll('.summary, .facts')].at(-1)?.after(...boxes);
}

export function showHouseRulesOnPage(cards: readonly Card[]): void {
  const share = document.querySelector<HTMLElement>('.heading [data-share^="rule:"]');
  if (share?.parentElement)
    showHouseRules(share.parentElement, share.dataset.share?.slice('rule:'.length) ?? '', cards);
  for (const header of document.querySelectorAll<HTMLElement>('header[data-rule]'))
    showHouseRules(header, header.dataset.rule ?? '', cards);
}
