import type { Dice } from '../dice/dice';
import type { Switch } from '../rules/switch';
import { type Parsed, tidy } from '../text/typing';

/** A calculator's whole state: the text of each input, by name, exactly as it appears in a field or a link. */
export type Values = Readonly<Partial<Record<string, string>>>;

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export type Control =
  | { kind: 'whole'; min: number; max: number }
  /** `options` are shortcut buttons, and other text can be typed. With `joins`, each is added to a list or taken off it. */
  | { kind: 'text'; keyboard: 'decimal' | 'text'; wide?: boolean; options?: readonly Option[]; joins?: boolean }
  /** `chips` shows the options as buttons instead of a menu, however many there are. */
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
  /** The text to parse when the input is blank. */
  default?: string;
  /** Describes the default that `form.follow` sets, such as "the base cost". */
  follows?: string;
  /** Any value but its default is easy to forget, so it is shown beside the result. */
  unusual?: boolean;
  /** For faces: the input that accepts their total or their count of successes instead. */
  standIn?: string;
  /** The roll that this input responds to, as an opponent's dice do. It is cleared with that roll. */
  answers?: string;
  /** Values to set in other inputs when this one is edited, if those are blank or hold the example's value. */
  implies?: Values;
}

/** The basics without `lasts`, for inputs such as rolls whose lifetime is fixed. */
export type Labelled = Omit<InputBasics, 'lasts'>;

/** Declares an input's control, parser, limits and query parameter. */
export interface Input<T = unknown> extends InputBasics {
  control: Control;
  /** Its limits, worded to follow "Use", such as "a whole number from 0 to 200". */
  allowed: string;
  /** Never given blank text. */
  parse(text: string): Parsed<T>;
  /** The value refers to one character's data, so links omit it. */
  unlinked?: true;
  /** Formats a value for comparison, where the value itself cannot be compared. */
  standardForm?(value: T): string;
  /** Set by `optional`. */
  optional?: true;
  /** Set by `rulingSwitch`. */
  ruling?: Switch;
}

export const isBlank = (text: string | undefined): text is undefined => !text || !tidy(text);

export function filterValues(values: Values, keep: (name: string, text: string | undefined) => unknown): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, text]) => keep(name, text)));
}

export const blanks = (names: readonly string[]): Values => Object.fromEntries(names.map((name) => [name, '']));

/** Changes that remove the reader's values from these inputs, so that a character's values apply again. */
export const unset = (names: readonly string[]): Values => Object.fromEntries(names.map((name) => [name, undefined]));

export type Inputs = Record<string, Input>;
export type ValueOf<I> = I extends Input<infer T> ? T : never;

/** Declares an input. `read` returns undefined for invalid text. */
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

/** Makes an input optional: when it is blank, `need` gives `undefined` for it and still succeeds. */
export function optional<T>(input: Input<T>): Input<T | undefined> {
  return { ...input, optional: true };
}

/** Copies the inputs with their lifetime set to `attempt`. */
export function forOneAttempt<I extends Inputs>(inputs: I): I {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, { ...input, lasts: 'attempt' }])) as I;
}
