// What a system declares for its character sheet. Actions are declared separately, as they import its calculators.
import type { Maybe } from '../calculator/answer';
import type { Form } from '../calculator/form';
import type { Input, Inputs, Values } from '../calculator/input';
import type { Effect, Settings } from '../journal/effects';
import type { ListRules, Rules } from '../journal/rules';
import type { Item, Sheet } from './sheet';
import type { Mention, State, StoredValues } from '../journal/state';
import { ITEM_NOTE, REMINDERS } from './notes';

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
  /** The text after a number, such as "SP" or "motes". */
  unit: string;
  /** The trait that holds its total. The counter equals that trait until it is first changed. */
  full?: string;
  /** Whether it can hold a fraction and, if so, whether the sheet shows that or rounds it down. */
  fractions?: 'shown' | 'hidden';
  most?: number;
  /** Explains how it is recovered, or that the rules do not say. */
  hint?: string;
  /** Hides the counter while it is 0. */
  minor?: boolean;
}

export interface List<S extends Sheet = Sheet> extends ListRules {
  /** The singular noun, as in "Added the spell". */
  noun: string;
  fields: Inputs;
  /** Returns an item's title. The default is its `name`. */
  title?(item: Item): string;
  /** Returns extra fields to set when `values` are entered by hand. `item` is absent for a new item. */
  implied?(values: StoredValues, sheet: S, item?: Item): Settings;
  /** Returns the effects to apply before `values` are entered by hand, such as adding an item that they name. */
  prerequisites?(values: StoredValues, sheet: S, id: string): Effect[];
}

/** A notice on the sheet about something that needs the player's attention. */
export interface Attention {
  text: string;
  urgent?: boolean;
  /** The id of a ruling that it rests on. */
  ruling?: string;
  move?: LabelledMove;
  /** The entries involved in a clash. Undoing one of them also resolves it. */
  entries?: Mention[];
}

/** Something that a GM would ask about a character, such as an open debt. */
export interface OverviewItem {
  text: string;
  /** When it ends or falls due. With no hour, that is some time during the day. */
  due?: { day: number; hour?: number };
  /** `attention` already reports it. */
  isReported?: boolean;
}

/** A system's additions to the shared `wait`. Every input needs a default, and is a number or a flag. */
export interface WaitQuestions<S extends Sheet = Sheet> {
  inputs: Inputs;
  /** The inputs to show for a wait of this length. If there are any, a tap opens the form. */
  asks(sheet: S, hours: number): string[];
  /** What the answers change when the wait ends, and a phrase for each change. */
  plan(sheet: S, form: Form): { effects: Maybe<Effect>[]; also: Maybe<string>[] };
}

export interface PlaySystem<S extends Sheet = Sheet> extends Rules {
  /** What a character of this system is called, such as "binder". */
  role: string;
  traits: Inputs;
  /** The traits needed for a first roll. The form for a new character folds the others away. */
  first: readonly string[];
  counters: Readonly<Record<string, Counter>>;
  /** Values that can be set by hand but are neither traits nor counters. */
  conditions?: Readonly<Record<string, Input>>;
  lists: Readonly<Record<string, List<S>>>;
  /** The example character: its starting values, and the moves that it has made. */
  example: { values: Values; moves: readonly Move[] };
  wait?: WaitQuestions<S>;
  /** Computes the values that are derived from the rest of the sheet. */
  workOut?(sheet: S, state: State): Partial<S>;
  attention?(sheet: S): Maybe<Attention>[];
  /** What the character's card on the GM screen shows besides `attention`, and the deadlines that time can pass. */
  overview?(sheet: S): Maybe<OverviewItem>[];
  /** The move that puts this character in front of another of its system. `id` is this character's. */
  opponent?(sheet: S, id: string): Move;
  /** The fields of an item that stands for this character on an opponent's sheet, and that change in play. */
  opponentFields?(sheet: S): Record<string, number>;
}

/** Type-checks a system against its own sheet, and adds what every system has: a note on each item, and reminders. */
export function defineSystem<S extends Sheet>(system: PlaySystem<S>): PlaySystem {
  const lists = Object.entries(system.lists).map(([name, list]) => [
    name,
    { ...list, fields: { ...list.fields, note: ITEM_NOTE } },
  ]);
  return { ...system, lists: { ...Object.fromEntries(lists), reminders: REMINDERS } } as unknown as PlaySystem;
}
