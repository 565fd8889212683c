import { href } from '../addresses';

const RETRY_MS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Rewrites this history entry's query, and adds to its state. Past 100 calls in a few seconds Safari throws, and Chromium
 * ignores the call, so it is made again until it holds.
 */
export function rewriteAddress(query: string, state: object = {}): void {
  clearTimeout(retry);
  const wanted = new URL(location.pathname + query + location.hash, location.href).href;
  try {
    history.replaceState({ ...history.state, ...state }, '', wanted);
    if (location.href === wanted) return;
  } catch {
    // Tried again below.
  }
  retry = setTimeout(() => rewriteAddress(query, state), RETRY_MS);
}

/** False for a link that was pasted, bookmarked or followed from another site. */
export const cameFromInside = () => document.referrer.startsWith(location.origin + href('/'));
