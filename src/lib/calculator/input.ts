import type { Dice } from '../dice/dice';
import type { Switch } from '../rules/switch';
import { type Parsed, tidy } from '../text/typing';

/** A calculator's whole state: the text of each input, by name, exactly as it stands in a field or a link. */
export type Values = Readonly<Partial<Record<string, string>>>;

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export type Control =
  | { kind: 'whole'; min: number; max: number }
  /** Its `options` are a tap away, and any other text can be typed. */
  | { kind: 'text'; keyboard: 'decimal' | 'text'; wide?: boolean; options?: readonly Option[] }
  /** With `chips`, its options are a tap each however many there are. */
  | { kind: 'choice'; options: readonly Option[]; none?: string; chips?: boolean }
  | { kind: 'flag' }
  | { kind: 'list'; options: readonly Option[] }
  | { kind: 'total'; dice: Dice; min: number; max: number }
  | { kind: 'faces' };

/**
 * How long an input keeps its value.
 * - `character`: until the reader changes it, such as a skill.
 * - `target`: until another target is chosen, such as a spirit's dice.
 * - `attempt`: until the next roll, New attempt, or a new entry in the character's journal, such as SP spent.
 */
export type Lifetime = 'character' | 'target' | 'attempt';

/** What any input may declare. */
export interface InputBasics {
  /** Short enough for half a phone's width: about 18 characters. */
  label: string;
  lasts: Lifetime;
  /** A few words under the control. */
  hint?: string;
  /** What leaving it out means, as it would be typed. With none, it is blank. */
  default?: string;
  /** In words, the default that `form.follow` gives it: "the base cost". */
  follows?: string;
  /** Any value but its default is easy to forget, so it is shown beside the result. */
  unusual?: boolean;
  /** For faces: the input that takes their total or their count of successes instead. */
  standIn?: string;
  /** The roll that it is given in answer to, such as an opponent's dice. It ends with that roll. */
  answers?: string;
  /** What typing here implies for other inputs. It touches only those that are blank or hold the example's value. */
  implies?: Values;
}

/** The basics of an input whose kind settles its lifetime, as a roll's does. */
export type Labelled = Omit<InputBasics, 'lasts'>;

/** One declaration, from which the control, the parsing, the limits and the query parameter all follow. */
export interface Input<T = unknown> extends InputBasics {
  control: Control;
  /** Its limits, to follow "Use": "a whole number from 0 to 200". */
  allowed: string;
  /** Never given blank text. */
  parse(text: string): Parsed<T>;
  /** It names something of one character's, so no link holds it. */
  unlinked?: true;
  /** How a value is written so that equal ones compare equal, where that is not just the value. */
  standardForm?(value: T): string;
  /** Set by `optional`. */
  optional?: true;
  /** Set by `rulingSwitch`. */
  ruling?: Switch;
}

export const isBlank = (text: string | undefined): text is undefined => !text || !tidy(text);

/** The values that pass a test. */
export function filterValues(values: Values, keep: (name: string, text: string | undefined) => unknown): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, text]) => keep(name, text)));
}

export const blanks = (names: readonly string[]): Values => Object.fromEntries(names.map((name) => [name, '']));

/** The changes that take the reader's values out of these inputs, so that a character's values show again. */
export const unset = (names: readonly string[]): Values => Object.fromEntries(names.map((name) => [name, undefined]));

export type Inputs = Record<string, Input>;
export type ValueOf<I> = I extends Input<infer T> ? T : never;

/** Declares an input from a reader that returns nothing for text that it cannot accept. */
export function declareInput<T>(
  basics: InputBasics,
  control: Control,
  allowed: string,
  read: (text: string) => T | undefined,
): Input<T> {
  const parse = (text: string): Parsed<T> => {
    const value = read(text);
    return value === undefined ? { error: `Use ${allowed}.` } : { value };
  };
  return { ...basics, control, allowed, parse };
}

/** An input that the answer can do without: blank, it reads as `undefined` and holds nothing up. */
export function optional<T>(input: Input<T>): Input<T | undefined> {
  return { ...input, optional: true };
}

/** The same inputs, in a form where they last for one attempt only. */
export function forOneAttempt<I extends Inputs>(inputs: I): I {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, { ...input, lasts: 'attempt' }])) as I;
}
