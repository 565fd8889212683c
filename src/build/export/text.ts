import mdx from '@astrojs/mdx/server.js';
import { experimental_AstroContainer as Container } from 'astro/container';
import { render } from 'astro:content';
import { fromHtml } from 'hast-util-from-html';
import { ruleHref } from '../../browser/address/links';
import type { Rule, System } from '../../content/model';
import { blocksOf } from './blocks';
import type { Block } from './schemas';

/** The components that an MDX file may use, by name. */
export type MdxComponents = Record<string, unknown>;

/** Renders a rule's or system's MDX to blocks, without the dice buttons and previews that its page adds. */
export async function textOf(owner: Rule | System, components: MdxComponents): Promise<Block[]> {
  const container = await Container.create();
  container.addServerRenderer({ renderer: mdx });
  const { Content } = await render(owner.entry);
  const params = { system: 'system' in owner ? owner.system : owner.id };
  const html = await container.renderToString(Content, { props: { components }, params });
  return blocksOf(fromHtml(html, { fragment: true }), new URL(ruleHref(owner.id), import.meta.env.SITE));
}
