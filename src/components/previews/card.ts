import { ruleHref } from '../../addresses';
import type { Preview } from './previews';

export const TEXT_ID = 'preview-text';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Drawn without Preact, which would be most of the wait for a first definition. */
export function drawCard({ title, standsFor = '', text, rule, more }: Preview): HTMLElement {
  const card = element(
    'div',
    { role: 'dialog', ariaLabel: title },
    element('p', {}, element('dfn', {}, title), ' ', element('i', {}, standsFor)),
    element('p', { id: TEXT_ID }, text),
  );
  if (location.pathname !== ruleHref(rule)) card.append(element('a', { href: ruleHref(rule), tabIndex: -1 }, more));
  return card;
}
