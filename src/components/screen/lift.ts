import type { Pin } from '../../browser/store/format';

const pages = new Map<string, Promise<DocumentFragment>>();

async function fetchPage(address: string): Promise<DocumentFragment> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // In a template, the page's own scripts and styles stay inert.
  return Object.assign(document.createElement('template'), { innerHTML: await response.text() }).content;
}

/** Gives lifted text anchors of its own, links that lead back to its page, and headings below the pin's. */
function fit(lifted: HTMLElement, prefix: string, page: string): void {
  for (const element of lifted.querySelectorAll('[id]')) element.id = `${prefix}--${element.id}`;
  for (const link of lifted.querySelectorAll('a[href^="#"]'))
    link.setAttribute('href', page + link.getAttribute('href'));
  for (const heading of lifted.querySelectorAll('h2, h3')) heading.ariaLevel = heading.matches('h2') ? '3' : '4';
}

/** A rule or a table, lifted out of its own built page, so that it reads and behaves as it does there. */
export async function lift({ id, kind, ref }: Pin, page: string): Promise<HTMLElement> {
  const loading = pages.get(page) ?? fetchPage(page);
  pages.set(page, loading);
  const parts = (await loading).querySelectorAll(
    kind === 'rule' ? '.heading .summary, main > .prose' : `figure[data-table="${ref}"]`,
  );
  if (parts.length === 0) throw new Error(`${page} does not hold ${ref}`);
  const lifted = Object.assign(document.createElement('div'), { className: kind === 'rule' ? '' : 'prose' });
  lifted.append(...[...parts].map((part) => document.importNode(part, true)));
  // The pin's own heading names a table.
  if (kind === 'table') lifted.querySelector('figcaption')?.firstChild?.remove();
  fit(lifted, `pin-${id}`, page);
  return lifted;
}
