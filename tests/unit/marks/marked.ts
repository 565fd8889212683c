import { fromHtml } from 'hast-util-from-html';
import { toHtml } from 'hast-util-to-html';

const rules = ['nodes', 'rarity'].map((slug) => ({ id: `shaman/${slug}`, system: 'shaman', slug }));

/** The HTML after one mark, by default as the text of shaman/nodes. */
export function marked(mark, html, place = { rule: rules[0], system: { id: 'shaman', rules } }) {
  const tree = fromHtml(html, { fragment: true });
  mark(tree, place);
  return toHtml(tree);
}
