/** Old address to new, from the site's root. Either is a page, `/tools/dice/`, or an anchor on one, `/tools/dice/#about`. */
export type Redirects = Readonly<Record<string, string>>;

/** Everything that has moved since it was published. An entry stays for good. */
export const REDIRECTS: Redirects = {};
