import type { Pin } from '../../lib/game-table/table';
import { footnoteRulings, nameDice } from './paper-notes';

const pages = new Map<string, Promise<DocumentFragment>>();

async function fetchPage(address: string): Promise<DocumentFragment> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // In a template, the page's own scripts and styles stay inert.
  return Object.assign(document.createElement('template'), { innerHTML: await response.text() }).content;
}

/** Prefixes the extract's ids, points its anchor links at `page`, and nests its headings under the pin's. */
function adaptToPin(extract: HTMLElement, prefix: string, page: string): void {
  for (const element of extract.querySelectorAll('[id]')) element.id = `${prefix}--${element.id}`;
  for (const link of extract.querySelectorAll('a[href^="#"]'))
    link.setAttribute('href', page + link.getAttribute('href'));
  for (const heading of extract.querySelectorAll('h2, h3'))
    heading.setAttribute('aria-level', heading.matches('h2') ? '3' : '4');
}

/** Copies a rule or a table out of its built page, so that it looks and behaves the same in a pin. */
export async function extractFromPage({ id, kind, ref }: Pin, page: string): Promise<HTMLElement> {
  const loading = pages.get(page) ?? fetchPage(page);
  pages.set(page, loading);
  loading.catch(() => pages.delete(page));
  const source = await loading;
  const parts = source.querySelectorAll(
    kind === 'rule' ? '.heading :is(.summary, .facts), main > .prose' : `figure[data-table="${ref}"]`,
  );
  if (parts.length === 0) throw new Error(`${page} does not hold ${ref}`);
  const extract = Object.assign(document.createElement('div'), { className: kind === 'rule' ? '' : 'prose' });
  extract.append(...[...parts].map((part) => document.importNode(part, true)));
  // The pin's heading already shows the table's title.
  if (kind === 'table') extract.querySelector('figcaption')?.firstChild?.remove();
  nameDice(extract);
  footnoteRulings(extract, source);
  adaptToPin(extract, `pin-${id}`, page);
  return extract;
}
