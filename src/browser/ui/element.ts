/** Creates an element. It sets attributes instead of properties because Firefox 115 has no ARIA properties. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const button = (label: string, onclick: () => unknown) =>
  Object.assign(element('button', { class: 'button' }, label), { onclick });
