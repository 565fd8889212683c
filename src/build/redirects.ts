import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Redirects } from '../content/redirects';

const ADDRESS = /^\/([a-z\d-]+\/)*(#[\p{L}\d-]+)?$/u;

const pageOf = (address: string) => address.replace(/#.*/, '');

/**
 * Where an address has gone, in one step. A moved page takes its anchors with it, and a book's `#rule` its `#rule--heading`.
 * An anchor takes the words of a link to a sentence.
 * Its source is sent to the browser, so it may use nothing outside itself.
 */
function nextAddress(address: string, redirects: Redirects): string | undefined {
  for (const tail of [/$/, /:.*/, /--.*/, /#.*/]) {
    const [rest = ''] = tail.exec(address) ?? [];
    const moved = redirects[address.slice(0, address.length - rest.length)];
    if (moved && rest.startsWith(':')) return moved + (moved.includes('#') ? '' : '#') + rest;
    if (moved) return moved.includes('#') && rest.startsWith('#') ? moved : moved + rest;
  }
  return undefined;
}

/** Where an address ends up, however often it has moved. */
export function finalAddress(address: string, redirects: Redirects): string {
  const trail = new Set([address]);
  let last = address;
  for (let next; (next = nextAddress(last, redirects)); last = next) {
    if (trail.has(next) || trail.size > Object.keys(redirects).length) {
      throw new Error(`src/content/redirects.ts: ${address}: the redirects go round in a circle`);
    }
    trail.add(next);
  }
  return last;
}

/** A static host sees neither query nor anchor, so the old page itself sends the reader on with both. */
function forwarding(page: string, redirects: Redirects, base: string): string {
  const own = Object.fromEntries(Object.entries(redirects).filter(([from]) => pageOf(from) === page));
  return `<script>{
const forward = () => {
  const anchor = location.hash.replace(/([.,;:!?)\\]]|%3E|%22)+$/, '');
  const to = (${nextAddress})(${JSON.stringify(page)} + decodeURI(anchor).toLowerCase(), ${JSON.stringify(own)});
  if (to) location.replace(${JSON.stringify(base)} + to.replace(/#|$/, (mark) => location.search + mark));
};
addEventListener('hashchange', forward);
forward();
}</script>`;
}

/** It sends no referrer, so that an old link still counts as coming from outside. */
const signpost = (to: string) =>
  `<!doctype html><html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="referrer" content="no-referrer"><title>Moved</title><link rel="canonical" href="${to}"><noscript><meta http-equiv="refresh" content="0;url=${to}"></noscript></head><body><a href="${to}">This page has moved.</a></body></html>`;

/** Leaves a signpost where each moved page stood, and has each page forward its old anchors. `base` has no closing slash. */
export async function writeRedirects(folder: string, redirects: Redirects, base: string): Promise<void> {
  const refuse = (address: string, reason: string) => new Error(`src/content/redirects.ts: ${address}: ${reason}`);
  const malformed = Object.entries(redirects)
    .flat()
    .find((address) => !ADDRESS.test(address));
  if (malformed !== undefined) throw refuse(malformed, 'use /system/rule/ or /system/rule/#anchor');

  for (const page of new Set(Object.keys(redirects).map(pageOf))) {
    const file = path.join(folder, page, 'index.html');
    const moved = page in redirects;
    if (moved === existsSync(file)) throw refuse(page, moved ? 'the page is still there' : 'there is no such page');
    const html = moved ? signpost(base + finalAddress(page, redirects)) : await readFile(file, 'utf8');
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(
      file,
      html.replace('</body>', (end) => forwarding(page, redirects, base) + end),
    );
  }
}
