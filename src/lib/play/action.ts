// What a character can do. An action is a calculator whose answer also carries effects, so one parser and one view serve both.
import type { Maybe, Result } from '../calculator/answer';
import type { Calculator, Target } from '../calculator/calculator';
import type { Form, Offer } from '../calculator/form';
import type { Inputs, Values } from '../calculator/input';
import type { Impossible, RuleId, Warning } from '../rules/working';
import type { Effect } from '../journal/effects';
import { type Sheet, sheetOf } from './sheet';
import type { State } from '../journal/state';
import type { LabelledMove, Move, System } from './system';

/** A character, ready to act. */
export interface Actor<S extends Sheet = Sheet> {
  system: System;
  state: State;
  sheet: S;
}

export const actorOf = (system: System, state: State): Actor => ({ system, state, sheet: sheetOf(system, state) });

/** What an action would do. */
export interface Plan {
  /** Begins its button: "Cast". */
  verb: string;
  /** Begins its line in the journal: "Cast Entangle". */
  story: string;
  effects: Maybe<Effect>[];
  /** In a few words each, what it does besides changing counters and passing time, which the engine words itself. */
  also?: Maybe<string>[];
  /** A die is missing. The effects are its costs so far, so that one which cannot be paid is refused before the roll. */
  unfinished?: boolean;
  /** For an unfinished plan: the one roll that it lacks, which its button then makes as it acts. */
  rolls?: OwnRoll;
  /** What to offer if the costs cannot be paid. */
  cheaper?: Remedy;
  /** A second way to finish, which sets these values as it does so. */
  otherwise?: Offer;
  /** The same target is usually tried again, so the next form opens on it. */
  keepsTarget?: boolean;
  /** What follows at once, in the same place. */
  next?: Move;
  warnings?: Maybe<Warning>[];
}

export interface OwnRoll {
  /** The input that takes the die's face. */
  input: string;
  sides: number;
}

/** Other values for this action, or another action. */
export type Remedy = Offer | LabelledMove;

export interface Refusal extends Impossible {
  remedy?: Remedy;
}

export interface Planning<S extends Sheet, I extends Inputs> extends Actor<S> {
  /** The action's own inputs. */
  form: Form<I>;
  /** What the player gave, without what the character filled. */
  given: Values;
  /** One of the calculator's inputs, as it was read. */
  input<T = number>(name: string): T | undefined;
  /** One of the calculator's results, unless it is blank. */
  result(name: string): Result | undefined;
  /** The id that the entry will have. An item that it adds takes this, with a suffix if there are several. */
  id: string;
}

export type Fills = Readonly<Partial<Record<string, string | number | false>>>;

export interface Action<S extends Sheet = Sheet, I extends Inputs = Inputs> {
  title: string | ((actor: Actor<S>, given: Values) => string);
  /** The calculator whose inputs it takes, and that one's name. */
  tool?: [name: string, calculator: Calculator];
  /** The page that explains it, if no calculator does. */
  rule?: RuleId;
  /** Its further inputs, which come first. One with the name of a calculator's input stands in for that. */
  inputs?(actor: Actor<S>, given: Values): I;
  /** The inputs that lead the form, where a further one belongs among the calculator's. */
  order?: readonly string[];
  folds?(actor: Actor<S>): readonly { title: string; inputs: readonly string[] }[];
  /** The calculator's inputs that mean nothing in play. */
  hides?: readonly string[];
  /** The calculator's leads would leave this action unpaid, and the sheet offers the same steps once it is applied. */
  hidesLeads?: boolean;
  /** By input, the trait that fills it. */
  traits?: Readonly<Record<string, string>>;
  /** What else the character fills. `form` holds what the player gave. */
  fills?(actor: Actor<S>, form: Form<NoInfer<I>>, given: Values): Fills;
  /** The filled inputs that play keeps changing. Two copies that differ in these can still have done the same thing. */
  runningTotals?: readonly string[];
  /** How its target is chosen, if not as in its calculator. */
  target?: Target;
  /** For a target that the sheet holds, such as the spirit met: its identity. The target's inputs end when this changes. */
  heldTarget?(actor: Actor<S>): unknown;
  /** It writes values as they are given: a blank empties one, and a name that it does not know is refused. */
  byHand?: boolean;
  /** For an action by hand: what its form opens on. Only what the player changes is written. */
  shows?(actor: Actor<S>, given: Values): Readonly<Record<string, unknown>>;
  /** Nothing while an input is missing. An action with no plan only fills its calculator. */
  plan?(attempt: Planning<S, NoInfer<I>>): Plan | Refusal | undefined;
}

export type Actions = Readonly<Record<string, Action>>;

/** For one system's sheet: checks an action against that and its own inputs, then forgets their types. */
export const actionsFor =
  <S extends Sheet>() =>
  <I extends Inputs = Record<never, never>>(action: Action<S, I>) =>
    action as unknown as Action;
