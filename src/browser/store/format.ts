import type { infer as Infer } from 'zod/mini';
import type { storedSchema } from './schema';

/** Any change to the schema takes a new version, a step that upgrades the one before, and a fixture. */
export const VERSION = 1;
/** An exported file holds characters too, which are stored apart. */
export const FILE_VERSION = 2;

/** For the stored text, and so for all of a file but its characters. Browsers allow a site about five times as much. */
export const MOST_BYTES = 1_000_000;
export const SIZE_LIMIT = '1 MB';

/** The log keeps this many of the latest rolls. */
export const MOST_ROLLS = 200;
export const MOST_PINS = 60;
export const LONGEST_NAME = 60;
export const LONGEST_NOTE = 2000;

export type Stored = Infer<typeof storedSchema>;
export type Pin = Stored['pins'][number];
export type NamedInputs = Stored['named'][number];
export type KeptResult = Stored['kept'][number];
export type LoggedRoll = Stored['rolls'][number];

/** Why data could not be read or saved. */
export interface Fault {
  cause: 'blocked' | 'full' | 'corrupt' | 'newer' | 'oversized';
  /** For the reader: a sentence or two. */
  message: string;
}

export type LoadResult = { data: Stored; fault?: undefined } | { data?: undefined; fault: Fault };

export const EMPTY: Stored = {
  format: 'spirit-codex',
  version: VERSION,
  switches: {},
  pins: [],
  named: [],
  kept: [],
  rolls: [],
};

/** Pages served over plain HTTP have no `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (draw) => draw.toString(36)).join('');
}
