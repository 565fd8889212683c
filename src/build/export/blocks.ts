import type { Element, Root, RootContent } from 'hast';
import { matches, select, selectAll } from 'hast-util-select';
import { toMdast } from 'hast-util-to-mdast';
import { toString } from 'hast-util-to-string';
import type { Paragraph } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Block } from './schemas';

/** The kinds of block other than rule text and spoilers. Each is also its element's CSS class. */
const ASIDES = ['example', 'formula', 'table', 'parent-game', 'not-covered'] as const;

function kindOf(node: RootContent): Block['kind'] {
  if (node.type !== 'element') return 'rule';
  if (select('.spoiler', node)) return 'spoiler';
  return ASIDES.find((kind) => matches(`.${kind}`, node)) ?? 'rule';
}

/** Exports an SVG drawing as its alternative text. */
function svg(_: unknown, { properties: { ariaLabel } }: Element): Paragraph | undefined {
  return ariaLabel ? { type: 'paragraph', children: [{ type: 'text', value: String(ariaLabel) }] } : undefined;
}

function markdownOf(children: RootContent[]): string {
  const tree = toMdast({ type: 'root', children }, { handlers: { button: () => undefined, svg } });
  return toMarkdown(tree, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] }).trim();
}

function asideBlock(kind: Block['kind'], aside: Element): Block {
  const label = select(':scope > :is(.label, summary, figcaption)', aside);
  const table = kind === 'table' ? String(aside.properties.dataTable) : undefined;
  const markdown = markdownOf(aside.children.filter((child) => child !== label));
  return { kind, title: label && toString(label).trim(), table, markdown };
}

/** Converts rendered HTML to Markdown blocks, split at each aside or picture. Links are resolved against `page`. */
export function blocksOf(tree: Root, page: URL): Block[] {
  // The export gives the default reading of every switch.
  for (const parent of [tree, ...selectAll(':has(> [data-flipped])', tree)]) {
    parent.children = parent.children.filter((child) => !matches('[data-flipped]', child));
  }
  for (const { properties } of selectAll('a[href]', tree)) properties.href = new URL(`${properties.href}`, page).href;
  for (const { children } of selectAll('.ruled', tree)) {
    children.splice(-1, 0, { type: 'text', value: ' (' });
    children.push({ type: 'text', value: ')' });
  }

  const blocks: Block[] = [];
  const plain: RootContent[] = [];
  const endPlain = () => {
    const markdown = markdownOf(plain.splice(0));
    if (markdown) blocks.push({ kind: 'rule', markdown });
  };
  for (const node of tree.children) {
    const kind = kindOf(node);
    if (node.type !== 'element' || (kind === 'rule' && !matches('.picture', node))) plain.push(node);
    else {
      endPlain();
      blocks.push(asideBlock(kind, node));
    }
  }
  endPlain();
  return blocks;
}
