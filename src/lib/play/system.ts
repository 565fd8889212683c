// What a system declares in order to be played. Its actions stand apart, as they need its calculators.
import type { Maybe } from '../calculator/answer';
import type { Input, Inputs, Values } from '../calculator/input';
import type { Effect } from '../journal/effects';
import type { Item, Sheet } from './sheet';
import type { State, StoredValues } from '../journal/state';

/** An action with some of its inputs given. */
export interface Move {
  action: string;
  values?: Values;
}

export interface LabelledMove extends Move {
  label: string;
}

export interface Counter {
  label: string;
  /** As it follows a number: "SP", "motes". */
  unit: string;
  /** The trait that it starts at, and is measured against. */
  full?: string;
  /** Whether it can hold a fraction and, if so, whether the sheet shows that or rounds it down. */
  fractions?: 'shown' | 'hidden';
  most?: number;
  /** How it comes back, or that the rules do not say. */
  hint?: string;
  /** It is usually 0, and stays out of sight while it is. */
  minor?: boolean;
}

export interface List<S extends Sheet = Sheet> {
  /** One item, as in "Added the spell". */
  noun: string;
  fields: Inputs;
  /** No two items have one `name`. */
  unique?: boolean;
  /** Names an item. Left out, its `name` does. */
  title?(item: Item): string;
  /** What else an edit by hand must change. */
  edited?(item: Item, values: StoredValues, sheet: S): Effect[];
}

/** Something that the player should look at now. */
export interface Attention {
  text: string;
  urgent?: boolean;
  /** The id of a ruling that it rests on. */
  ruling?: string;
  move?: LabelledMove;
}

export interface System<S extends Sheet = Sheet> {
  /** One who plays it: "druid". */
  role: string;
  traits: Inputs;
  /** The traits that a first roll needs. A new character is asked for these alone. */
  first: readonly string[];
  counters: Readonly<Record<string, Counter>>;
  /** What is neither trait nor counter, but can be set by hand. */
  conditions?: Readonly<Record<string, Input>>;
  lists: Readonly<Record<string, List<S>>>;
  /** The ready-made character: how it is made, and what it has done since. */
  example: { values: Values; moves: readonly Move[] };
  /** The values that change as time passes. */
  timePasses?(state: State, time: { hours: number; midnights: number }): StoredValues;
  /** What happens to whatever the character has at that moment, and so is replayed like time. */
  events?: Readonly<Record<string, (state: State) => State>>;
  /** The values that must change after any entry. */
  consequences?(state: State): StoredValues | undefined;
  /** The figures that follow from the rest of the sheet. */
  workOut?(sheet: S, state: State): Partial<S>;
  attention?(sheet: S): Maybe<Attention>[];
}

/** Checks a system against its own sheet, then forgets that type so that the engine can run it. */
export const defineSystem = <S extends Sheet>(system: System<S>) => system as unknown as System;
