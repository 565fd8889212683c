import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { selectAll } from 'hast-util-select';
import type { Redirects } from '../content/redirects';
import { pageLinks } from './links';
import { builtFiles, builtPages } from './pages';
import { finalAddress } from './redirects';

/** Lists every URL, calculator parameter and JSON field that has been published, one per line. */
export const PUBLISHED_LIST = 'tests/fixtures/published.txt';

export interface PublishedLinks {
  /** The URLs, parameters and JSON fields that the built site publishes, in the line format of that list. */
  permalinks: string[];
  /** Every anchor of the site, including those with no copy link. */
  anchors: string[];
}

interface Calculator {
  id: string;
  parameters: { name: string; default?: string; follows?: string; options?: { value: string }[] }[];
}

interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  items?: Schema;
}

function parameterLines({ id, parameters }: Calculator): string[] {
  return parameters.flatMap(({ name, default: fallback, follows, options = [] }) => [
    `/tools/${id}/?${name} defaults to ${follows ? '(other inputs)' : (fallback ?? '(blank)')}`,
    ...options.map(({ value }) => `/tools/${id}/?${name}=${value}`),
  ]);
}

function fieldLines({ type, properties = {}, items }: Schema, field: string): string[] {
  if (items) return fieldLines(items, `${field}[]`);
  const inner = Object.entries(properties).flatMap(([name, schema]) => fieldLines(schema, `${field}.${name}`));
  return inner.length > 0 ? inner : [`${field} is ${type}`];
}

export async function readPublishedLinks(folder: string): Promise<PublishedLinks> {
  const json = async (file: string) => JSON.parse(await readFile(path.join(folder, file), 'utf8'));
  const published: PublishedLinks = { permalinks: [], anchors: [] };

  for await (const { address, tree } of builtPages(folder)) {
    if (!address.endsWith('/')) continue;
    published.permalinks.push(
      address,
      ...selectAll('a.anchor', tree).map(({ properties }) => address + properties.href),
    );
    published.anchors.push(...pageLinks({ address, tree }).ids.map((id) => `${address}#${id}`));
  }
  for (const file of await builtFiles(folder)) {
    if (/^\/(data|cards)\//.test(file)) published.permalinks.push(file);
    if (file.includes('/schemas/'))
      published.permalinks.push(...fieldLines(await json(file), `${file.replace('/schemas', '')} `));
    if (/^\/data\/\w+\/calculators\.json$/.test(file))
      published.permalinks.push(...(await json(file)).entries.flatMap(parameterLines));
  }
  return published;
}

export const readPublishedList = async () => (await readFile(PUBLISHED_LIST, 'utf8')).match(/.+/g) ?? [];

/** Returns the published lines that the site no longer provides, either directly or through a redirect. */
export function missingPermalinks(
  published: readonly string[],
  { permalinks, anchors }: PublishedLinks,
  redirects: Redirects,
): string[] {
  const kept = new Set([...permalinks, ...anchors]);
  return published.filter((line) => {
    const [address = '', query] = line.split('?');
    return !kept.has(finalAddress(address, redirects) + (query ? `?${query}` : ''));
  });
}
