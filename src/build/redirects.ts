import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Redirects } from '../content/redirects';

const ADDRESS = /^\/([a-z\d-]+\/)*(#[\p{L}\d-]+)?$/u;

const pageOf = (address: string) => address.replace(/#.*/, '');

/**
 * Follows one redirect. A moved page keeps its anchors, a book's `#rule` keeps its `--heading` suffix, and an anchor
 * keeps a sentence link's `:words` suffix. This function is inlined into pages, so it must be self-contained.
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

/** Follows redirects to the final address. Throws if they form a cycle. */
export function finalAddress(address: string, redirects: Redirects): string {
  const visited = new Set([address]);
  let last = address;
  for (let next; (next = nextAddress(last, redirects)); last = next) {
    if (visited.has(next) || visited.size > Object.keys(redirects).length) {
      throw new Error(`src/content/redirects.ts: ${address}: the redirects go round in a circle`);
    }
    visited.add(next);
  }
  return last;
}

/** A static host cannot redirect by query or fragment, so a script on the old page redirects and keeps both. */
function forwardingScript(page: string, redirects: Redirects, base: string): string {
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

/** The page sends no referrer, so that an old link still counts as an external link. */
const redirectPage = (to: string) =>
  `<!doctype html><html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="referrer" content="no-referrer"><title>Moved</title><link rel="canonical" href="${to}"><noscript><meta http-equiv="refresh" content="0;url=${to}"></noscript></head><body><a href="${to}">This page has moved.</a></body></html>`;

/** Writes a redirect page for each moved page, and a script for moved anchors. `base` has no trailing slash. */
export async function writeRedirects(folder: string, redirects: Redirects, base: string): Promise<void> {
  const redirectError = (address: string, reason: string) =>
    new Error(`src/content/redirects.ts: ${address}: ${reason}`);
  const malformed = Object.entries(redirects)
    .flat()
    .find((address) => !ADDRESS.test(address));
  if (malformed !== undefined) throw redirectError(malformed, 'use /system/rule/ or /system/rule/#anchor');

  for (const page of new Set(Object.keys(redirects).map(pageOf))) {
    const file = path.join(folder, page, 'index.html');
    const moved = page in redirects;
    if (moved === existsSync(file))
      throw redirectError(page, moved ? 'the page is still there' : 'there is no such page');
    const html = moved ? redirectPage(base + finalAddress(page, redirects)) : await readFile(file, 'utf8');
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(
      file,
      html.replace('</body>', (end) => forwardingScript(page, redirects, base) + end),
    );
  }
}
