export interface Pinnable {
  title: string;
  /** Undefined for the plain dice roller. */
  system?: string;
  /** The URL of the page that contains it. */
  page: string;
}

export interface Catalogue {
  /** Indexed by `keyOf(pin)`. */
  pinnables: Partial<Record<string, Pinnable>>;
  systems: { id: string; name: string; ready: readonly string[]; cards: [kind: string, label: string][] }[];
}
