// Entries carry no time of change. So to tell a later copy from an older one, this device remembers a fingerprint of
// each entry that it has exported or imported.
import { type Entry, LISTS, textOf } from './edits';
import type { Stored } from './format';
import { STORE_KEY } from './slot';

const KEY = `${STORE_KEY}-copies`;
const MOST_COPIES = 5000;

/** By fingerprint, the time of the first file that held that copy. */
export type Copies = ReadonlyMap<string, number>;

/** 64-bit FNV-1a. Plain HTTP has no `crypto.subtle`. */
export function fingerprint(entry: Entry): string {
  const step = (hash: bigint, byte: number) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(textOf(entry)).reduce(step, 0xcbf29ce484222325n).toString(36);
}

export function withCopies(copies: Copies, file: Stored, time: number): Copies {
  const prints = LISTS.flatMap((list) => file[list].map(fingerprint));
  return new Map([...copies, ...prints.map((print) => [print, copies.get(print) ?? time] as const)]);
}

export function knownCopies(): Copies {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}

export function rememberCopies(copies: Copies): void {
  try {
    localStorage.setItem(KEY, JSON.stringify([...copies].slice(-MOST_COPIES)));
  } catch {
    // Storage is full. An import that cannot tell which copy is later keeps both.
  }
}
