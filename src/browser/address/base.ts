// This is separate from links.ts because every page's script needs it, but not the other URL helpers.
const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** Adds the site's base path to a root-relative path such as `/tools/`. No other code should know the base path. */
export const href = (address: string) => BASE + address;
