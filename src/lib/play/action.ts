// An action is a calculator whose answer also has effects, so actions and calculators share a parser and a view.
import type { Maybe, Result } from '../calculator/answer';
import type { Calculator, Target } from '../calculator/calculator';
import type { Form, Offer } from '../calculator/form';
import type { Inputs, Values } from '../calculator/input';
import type { Impossible, RuleId, Warning } from '../rules/working';
import type { Effect } from '../journal/effects';
import { type Sheet, sheetOf } from './sheet';
import type { State } from '../journal/state';
import type { LabelledMove, Move, PlaySystem } from './system';

/** A character's system, state and sheet. */
export interface Actor<S extends Sheet = Sheet> {
  system: PlaySystem;
  state: State;
  sheet: S;
}

export const actorOf = (system: PlaySystem, state: State): Actor => ({ system, state, sheet: sheetOf(system, state) });

/** What an action would do. */
export interface Plan {
  /** The start of the button's label, such as "Cast". */
  verb: string;
  /** The start of the journal line, such as "Cast Entangle". */
  story: string;
  effects: Maybe<Effect>[];
  /** What the character must have of each counter, where the roll can make the action cheaper. */
  needs?: Readonly<Record<string, number>>;
  /** Short phrases for its other effects. The engine itself describes counter changes and time passed. */
  also?: Maybe<string>[];
  /** A roll is still missing. `effects` holds the costs so far, so an unaffordable action is refused early. */
  unfinished?: boolean;
  /** The one roll that an unfinished plan lacks. The button makes this roll and then applies the action. */
  rolls?: OwnRoll;
  /** What to offer if the costs cannot be paid. */
  cheaper?: Remedy;
  /** An alternative button, which sets these values and then applies the action. */
  otherwise?: Offer;
  /** Keeps the target selected in the next form, because it is usually tried again. */
  keepsTarget?: boolean;
  /**
   * What the same event does to another character, if that sheet is on this device. One undo reverses both. An item
   * that it adds stands for the character who acted.
   */
  other?: { character: string; text: string; effects: Effect[] };
  /** The move that follows as soon as this action is applied. */
  next?: Move;
  warnings?: Maybe<Warning>[];
}

export interface OwnRoll {
  /** The input that takes the die's face. */
  input: string;
  /** The sides of its die, or of each of its dice. */
  sides: number | readonly number[];
}

/** A suggested fix: other values for this action, or another action. */
export type Remedy = Offer | LabelledMove;

export interface Refusal extends Impossible {
  remedy?: Remedy;
}

export interface Planning<S extends Sheet, I extends Inputs> extends Actor<S> {
  /** The action's own inputs. */
  form: Form<I>;
  /** The values that the player entered, without those filled from the character. */
  given: Values;
  /** Returns the parsed value of one of the calculator's inputs. */
  input<T = number>(name: string): T | undefined;
  /** Returns one of the calculator's results, or undefined if it is blank. */
  result(name: string): Result | undefined;
  /** The id of the new entry. Items that it adds use this id too, with a suffix if there are several. */
  id: string;
}

export type Fills = Readonly<Partial<Record<string, string | number | false>>>;

export interface Action<S extends Sheet = Sheet, I extends Inputs = Inputs> {
  title: string | ((actor: Actor<S>, given: Values) => string);
  /** The calculator whose inputs the action takes. */
  tool?: [name: string, calculator: Calculator];
  /** The page that explains it, if no calculator does. */
  rule?: RuleId;
  /** Extra inputs, shown first. One that has the name of a calculator's input replaces that input. */
  inputs?(actor: Actor<S>, given: Values): I;
  /** The inputs to show first, in order. Use this to place an extra input among the calculator's. */
  order?: readonly string[];
  folds?(actor: Actor<S>): readonly { title: string; inputs: readonly string[] }[];
  /** The inputs to hide, because they do not apply in play. */
  hides?: readonly string[];
  /** Hides the calculator's leads, which would skip this action's costs. The sheet offers those steps later. */
  hidesLeads?: boolean;
  /** Maps each input to the trait that fills it. */
  traits?: Readonly<Record<string, string>>;
  /** The traits that it can cost, such as POW. They are checked, worded and overruled as counters are. */
  spends?: readonly string[];
  /** Whether a tap opens its form even though no input is missing. By default it does if it has a calculator. */
  opensForm?(actor: Actor<S>, given: Values): boolean;
  /** The target that its form starts on when nothing names one. A program that takes the action gets no such default. */
  firstTarget?(sheet: S): Values;
  /** Returns other inputs to fill from the character. `form` holds the values that the player entered. */
  fills?(actor: Actor<S>, form: Form<NoInfer<I>>, given: Values): Fills;
  /** Filled inputs that change during play. They are ignored when matching one event across copies. */
  runningTotals?: readonly string[];
  /** Overrides the calculator's `target`. */
  target?: Target;
  /** Identifies a target stored on the sheet, such as the spirit met. Target inputs reset when this changes. */
  heldTarget?(actor: Actor<S>): unknown;
  /** A manual edit: values are written as entered, and a blank input clears its value. */
  byHand?: boolean;
  /** The initial values of a `byHand` form. Only those that the player changes are written. */
  shows?(actor: Actor<S>, given: Values): Readonly<Record<string, unknown>>;
  /** Returns undefined while an input is missing. An action without `plan` only fills its calculator. */
  plan?(attempt: Planning<S, NoInfer<I>>): Plan | Refusal | undefined;
}

export type Actions = Readonly<Record<string, Action>>;

/** Returns a function that type-checks an action against sheet `S` and its inputs, then erases those types. */
export const actionsFor =
  <S extends Sheet>() =>
  <I extends Inputs = Record<never, never>>(action: Action<S, I>) =>
    action as unknown as Action;
