// A summoned spirit's Maximum Throw. Its table is missing from the rules, so the player types one for each Spell Level.
import type { Settings } from '../../journal/effects';
import type { Actor } from '../../play/action';
import type { DruidSheet } from './system';

const PREFIX = 'cap-';

/** The name under which a typed Maximum Throw is stored. */
export const capName = (spirit: number, level: number) => `${PREFIX}${spirit}-${level}`;

/** The limit on a spell of this level. A spirit sets none on a spell that it cannot produce. */
export function capFor({ sheet: { spirit, cap }, state }: Actor<DruidSheet>, level?: number): number | undefined {
  if (spirit === 0 || level === undefined) return cap;
  if (level > spirit) return undefined;
  const typed = state.values[capName(spirit, level)];
  return typeof typed === 'number' ? typed : cap;
}

/** Clears every Maximum Throw, for when the spirit changes. */
export function withoutCaps({ values }: Actor['state']): Settings {
  const typed = Object.keys(values).filter((name) => name.startsWith(PREFIX) && values[name] !== null);
  return Object.fromEntries(['cap', ...typed].map((name) => [name, null]));
}
