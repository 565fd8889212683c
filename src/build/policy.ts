import { createHash } from 'node:crypto';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import type { BuiltPage } from './pages';
import { SPECULATION_RULES } from '../browser/loading/prefetch';

const CHARSET = '<meta charset="utf-8">';

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Adds a Content Security Policy with the hashes of this page's inline scripts and styles. Astro's built-in policy
 * lists the whole site's hashes on every page, which is too large for a page that must load in one round trip.
 */
export function withPolicy({ html, tree }: Pick<BuiltPage, 'html' | 'tree'>): string {
  const hashes = (selector: string) => new Set(selectAll(selector, tree).map((node) => hashOf(toString(node))));
  const policy = [
    ["default-src 'self'"],
    ["script-src 'self'", ...hashes('script:not([src], [type*=json])'), hashOf(SPECULATION_RULES)],
    ["style-src 'self'", ...hashes('style')],
    ["object-src 'none'"],
    ["base-uri 'none'"],
    ["form-action 'self'"],
  ];
  const content = policy.map((directive) => directive.join(' ')).join('; ');
  return html.replace(CHARSET, `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${content}">`);
}
