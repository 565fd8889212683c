export interface Pinnable {
  title: string;
  /** Plain dice have none. */
  system?: string;
  /** The address of the page that holds it. */
  page: string;
}

export interface Catalogue {
  /** By a pin's key. */
  pinnables: Partial<Record<string, Pinnable>>;
  systems: { id: string; name: string; ready: readonly string[] }[];
}
