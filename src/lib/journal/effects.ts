// All that an entry can do. Effects hold amounts and no rule, so a later ruling never rewrites the past.
import type { Amount } from './amounts';
import type { Rules } from './rules';
import type { Stored } from './state';

/** The day that falls so long after the moment at which the entry is replayed. */
export interface DaysAhead {
  days: number;
  hours?: number;
}

export type Settings = Readonly<Partial<Record<string, Stored | DaysAhead>>>;
export type Amounts = Readonly<Record<string, Amount>>;

export type Effect =
  | { do: 'set'; values: Settings }
  | { do: 'adjust'; values: Amounts }
  /** The entry's earlier effects fall at the start of this time, and its later ones at the end. */
  | { do: 'wait'; hours: number }
  /** Does nothing if the item is there already. */
  | { do: 'add'; list: string; id: string; values: Settings }
  | { do: 'edit'; list: string; id: string; values: Settings }
  | { do: 'raise'; list: string; id: string; values: Amounts }
  | { do: 'remove'; list: string; id: string }
  /** One of the system's `events`. */
  | { do: 'event'; name: string }
  | { do: 'undo'; entry: string }
  /** The player lets the clash stand that this entry caused, with `other` if there is one. */
  | { do: 'seen'; entry: string; other?: string };

export type EffectOf<Kind extends Effect['do']> = Extract<Effect, { do: Kind }>;

const KINDS = new Set(['set', 'adjust', 'wait', 'add', 'edit', 'raise', 'remove', 'undo', 'seen']);

/** False for what only a newer edition can count. */
export const isKnown = (rules: Rules, effect: Effect) =>
  effect.do === 'event' ? Object.hasOwn(rules.events ?? {}, effect.name) : KINDS.has(effect.do);

export const hoursOf = (effects: readonly Effect[]) =>
  effects.reduce((hours, effect) => hours + (effect.do === 'wait' ? effect.hours : 0), 0);
