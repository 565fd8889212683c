import { href } from './links';

const RETRY_MS = 1000;

interface Rewriting {
  query?: string;
  hash?: string;
  state?: object;
}

/** What the browser has yet to accept. */
let pending: Rewriting = {};
let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Rewrites the given parts of this history entry, and adds to its state. Past 100 calls in a few seconds Safari throws,
 * and Chromium ignores the call, so it is made again until it holds.
 */
export function rewriteEntry(change: Rewriting): void {
  clearTimeout(retry);
  pending = { ...pending, ...change, state: { ...pending.state, ...change.state } };
  const { query = location.search, hash = location.hash, state } = pending;
  const wanted = new URL(location.pathname + query + hash, location.href).href;
  try {
    history.replaceState({ ...history.state, ...state }, '', wanted);
    if (location.href === wanted) return void (pending = {});
  } catch {
    // Tried again below.
  }
  retry = setTimeout(() => rewriteEntry({}), RETRY_MS);
}

/** False for a link that was pasted, bookmarked or followed from another site. */
export const cameFromInside = () => document.referrer.startsWith(location.origin + href('/'));
