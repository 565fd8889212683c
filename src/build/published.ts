import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { selectAll } from 'hast-util-select';
import type { Redirects } from '../content/redirects';
import { pageLinks } from './links';
import { builtFiles, builtPages } from './pages';
import { finalAddress } from './redirects';

/** Lists every URL, calculator parameter and JSON field that has been published, one per line. */
export const LIST = 'tests/fixtures/published.txt';

export interface Offer {
  /** The URLs, parameters and JSON fields that the built site publishes, in the line format of that list. */
  promises: string[];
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

export async function readOffer(folder: string): Promise<Offer> {
  const json = async (file: string) => JSON.parse(await readFile(path.join(folder, file), 'utf8'));
  const offer: Offer = { promises: [], anchors: [] };

  for await (const { address, tree } of builtPages(folder)) {
    if (!address.endsWith('/')) continue;
    offer.promises.push(address, ...selectAll('a.anchor', tree).map(({ properties }) => address + properties.href));
    offer.anchors.push(...pageLinks({ address, tree }).ids.map((id) => `${address}#${id}`));
  }
  for (const file of await builtFiles(folder)) {
    if (/^\/(data|cards)\//.test(file)) offer.promises.push(file);
    if (file.includes('/schemas/'))
      offer.promises.push(...fieldLines(await json(file), `${file.replace('/schemas', '')} `));
    if (/^\/data\/\w+\/calculators\.json$/.test(file))
      offer.promises.push(...(await json(file)).entries.flatMap(parameterLines));
  }
  return offer;
}

export const readList = async () => (await readFile(LIST, 'utf8')).match(/.+/g) ?? [];

/** Returns the published lines that the site no longer provides, either directly or through a redirect. */
export function missingPermalinks(
  published: readonly string[],
  { promises, anchors }: Offer,
  redirects: Redirects,
): string[] {
  const kept = new Set([...promises, ...anchors]);
  return published.filter((line) => {
    const [address = '', query] = line.split('?');
    return !kept.has(finalAddress(address, redirects) + (query ? `?${query}` : ''));
  });
}
