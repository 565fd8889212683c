import { ruleHref } from '../../../browser/address/links';
import { element } from '../../../browser/ui/element';
import type { Preview } from './previews';

export const TEXT_ID = 'preview-text';

/** Builds the card without Preact, whose download would be most of the wait for the first preview. */
export function drawCard({ title, standsFor = '', text, facts = [], rule, more }: Preview): HTMLElement {
  const card = element(
    'div',
    { role: 'dialog', 'aria-label': title },
    element('p', {}, element('dfn', {}, title), ' ', element('i', {}, standsFor)),
    element('p', { id: TEXT_ID }, text),
  );
  const rows = facts.map((fact) => element('div', {}, element('dt', {}, fact.label), element('dd', {}, fact.text)));
  if (rows.length > 0) card.append(element('dl', { class: 'facts' }, ...rows));
  if (location.pathname !== ruleHref(rule)) card.append(element('a', { href: ruleHref(rule), tabindex: '-1' }, more));
  return card;
}
