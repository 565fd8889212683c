/** Maps old addresses to new ones, from the site's root. Each is a page (`/tools/dice/`) or a page and an anchor. */
export type Redirects = Readonly<Record<string, string>>;

/** Everything that has moved since it was published. Never remove an entry. */
export const REDIRECTS: Redirects = {};
