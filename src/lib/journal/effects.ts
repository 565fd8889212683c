// The changes that an entry can make. They hold amounts, not rules, so a later ruling cannot alter past entries.
import type { Amount } from './amounts';
import type { Rules } from './rules';
import type { Stored } from './state';

/** A date relative to the game time at which the entry is replayed. */
export interface DaysAhead {
  days: number;
  hours?: number;
}

export type Settings = Readonly<Partial<Record<string, Stored | DaysAhead>>>;
export type Amounts = Readonly<Record<string, Amount>>;

export type Effect =
  | { do: 'set'; values: Settings }
  | { do: 'adjust'; values: Amounts }
  /** Effects listed before this one apply when the wait starts, and those after it when the wait ends. */
  | { do: 'wait'; hours: number }
  /** Does nothing if the item is there already. */
  | { do: 'add'; list: string; id: string; values: Settings }
  | { do: 'edit'; list: string; id: string; values: Settings }
  | { do: 'raise'; list: string; id: string; values: Amounts }
  | { do: 'remove'; list: string; id: string }
  /** One of the system's `events`. */
  | { do: 'event'; name: string }
  | { do: 'undo'; entry: string }
  /** Dismisses the clash that `entry` caused. If `other` is given, the clash must involve that entry too. */
  | { do: 'seen'; entry: string; other?: string };

export type EffectOf<Kind extends Effect['do']> = Extract<Effect, { do: Kind }>;

const KINDS = new Set(['set', 'adjust', 'wait', 'add', 'edit', 'raise', 'remove', 'undo', 'seen']);

/** False for an effect that only a newer edition can apply. */
export const isKnown = (rules: Rules, effect: Effect) =>
  effect.do === 'event' ? Object.hasOwn(rules.events ?? {}, effect.name) : KINDS.has(effect.do);

export const hoursOf = (effects: readonly Effect[]) =>
  effects.reduce((hours, effect) => hours + (effect.do === 'wait' ? effect.hours : 0), 0);
