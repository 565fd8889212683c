// Apart from the other addresses, as every page's script needs this one alone.
const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** The one place that knows the base path. Takes an address from the site's root, such as `/tools/`. */
export const href = (address: string) => BASE + address;
