import type { Dice } from '../dice/dice';
import type { SwitchName } from '../switches';
import type { Parsed } from '../typing';

/** A calculator's whole state: the text of each input, by name, exactly as it stands in a field or a link. */
export type Values = Readonly<Partial<Record<string, string>>>;

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export type Control =
  | { kind: 'whole'; min: number; max: number }
  | { kind: 'text'; keyboard: 'decimal' | 'text'; wide?: boolean }
  | { kind: 'choice'; options: readonly Option[]; none?: string }
  | { kind: 'flag' }
  | { kind: 'list'; options: readonly Option[] }
  | { kind: 'total'; dice: Dice; min: number; max: number }
  | { kind: 'faces' };

/** What any input may declare. */
export interface InputBasics {
  /** Short enough for half a phone's width: about 18 characters. */
  label: string;
  /** A few words under the control. */
  hint?: string;
  /** What leaving it out means, as it would be typed. With none, it is blank. */
  default?: string;
  /** In words, the default that `form.follow` gives it: "the base cost". */
  follows?: string;
  /** Inputs that editing this one empties, because they described its earlier value. */
  clears?: readonly string[];
}

/** One declaration, from which the control, the parsing, the limits and the query parameter all follow. */
export interface Input<T = unknown> extends InputBasics {
  control: Control;
  /** Its limits, to follow "Use": "a whole number from 0 to 200". */
  allowed: string;
  /** Never given blank text. */
  parse(text: string): Parsed<T>;
  /** Set by `optional`. */
  optional?: true;
  /** Set by `rulingSwitch`. */
  ruling?: SwitchName;
}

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
