// What a system declares in order to be played. Its actions stand apart, as they need its calculators.
import type { Maybe } from '../calculator/answer';
import type { Input, Inputs, Values } from '../calculator/input';
import type { Settings } from '../journal/effects';
import type { ListRules, Rules } from '../journal/rules';
import type { Item, Sheet } from './sheet';
import type { Mention, State, StoredValues } from '../journal/state';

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
  /** The trait that it follows until it is first changed, and is measured against. */
  full?: string;
  /** Whether it can hold a fraction and, if so, whether the sheet shows that or rounds it down. */
  fractions?: 'shown' | 'hidden';
  most?: number;
  /** How it comes back, or that the rules do not say. */
  hint?: string;
  /** It is usually 0, and stays out of sight while it is. */
  minor?: boolean;
}

export interface List<S extends Sheet = Sheet> extends ListRules {
  /** One item, as in "Added the spell". */
  noun: string;
  fields: Inputs;
  /** Names an item. Left out, its `name` does. */
  title?(item: Item): string;
  /** The further fields that go with these when they are written by hand. `item` is absent for a new one. */
  implied?(values: StoredValues, sheet: S, item?: Item): Settings;
}

/** Something that the player should look at now. */
export interface Attention {
  text: string;
  urgent?: boolean;
  /** The id of a ruling that it rests on. */
  ruling?: string;
  move?: LabelledMove;
  /** For a clash: the entries in it. Undoing one of them settles it too. */
  entries?: Mention[];
}

export interface System<S extends Sheet = Sheet> extends Rules {
  /** What a character of this system is called, such as "binder". */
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
  /** The figures that follow from the rest of the sheet. */
  workOut?(sheet: S, state: State): Partial<S>;
  attention?(sheet: S): Maybe<Attention>[];
}

/** Checks a system against its own sheet, then forgets that type so that the engine can run it. */
export const defineSystem = <S extends Sheet>(system: System<S>) => system as unknown as System;
