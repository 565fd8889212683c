import type { DieRole, NextDie, RolledDie } from '../dice/rolling';
import { formatCount, formatNumber } from '../text/format';
import { type Input, type Inputs, isBlank, type ValueOf, type Values } from './input';
import { readMisspelt } from './misspelt';
import { readUnfinished } from './throwing';

/** In characters. Faces have room for the longest spirit combat. */
const LONGEST_INPUT = { faces: 5000, other: 1000 };

/** A button that sets some values, usually to fix an error. It saves an edit from clearing another field unasked. */
export interface Offer {
  label: string;
  values: Values;
}

/** What is known about one input after an answer has been worked out. */
export interface Field {
  /** The parsed value. Undefined when the input is blank or invalid. */
  value?: unknown;
  error?: string;
  /** The default that applies when nothing is typed, either declared or set by `follow`. */
  fallback?: string;
  /** The input does not apply, given the others, and is treated as omitted. */
  hidden?: boolean;
  /** The input is shown outside its fold. */
  unfolded?: boolean;
  /** It is blank or unfinished, and some result is waiting for it. */
  awaited?: boolean;
  /** The name of the character that supplied the value. */
  filledBy?: string;
  /** The reader has typed over the character's value. */
  typedOver?: boolean;
  /** Shown instead of the hint. */
  note?: string;
  /** The value is ignored because another input takes precedence. */
  uncounted?: boolean;
  offer?: Offer;
  /** The value that a link gave under a misspelt name. It is an error until the reader accepts or edits it. */
  misspelt?: string;
  /** For faces: the expected dice, the valid faces so far, and all the faces from the first invalid one on. */
  dice?: NextDie;
  rolled?: RolledDie[];
  unfit?: number[];
  /** For a total that is still being tapped in: the faces so far. */
  tapped?: number[];
  /** The first of a d100's two taps. */
  tens?: number;
  /** Set by `trim`. */
  trimmed?: string;
}

function read(input: Input, text: string | undefined, fallback = input.default): Field {
  const longest = LONGEST_INPUT[input.control.kind === 'faces' ? 'faces' : 'other'];
  if (text && text.length > longest) {
    return { fallback, error: `That is over ${formatNumber(longest)} characters. Use ${input.allowed}.` };
  }
  const { rest, ...taps } = readUnfinished(input.control, text) ?? { rest: text };
  const effectiveText = isBlank(rest) ? fallback : rest;
  return { fallback, ...taps, ...(effectiveText === undefined ? {} : input.parse(effectiveText)) };
}

function refuseMisspelt(name: string, text: string | undefined): Field | undefined {
  const found = readMisspelt(name, text);
  return (
    found && {
      misspelt: found.value,
      error: `Given as “${found.typedName}”. Did you mean “${name}”?`,
      offer: { label: `Use “${name}”`, values: { [name]: found.value } },
    }
  );
}

const lastRead = new WeakMap<Input, { text: string | undefined; field: Field }>();

/** Caches each input's last parse, because a keystroke changes only one input of many. */
function readCached(input: Input, text: string | undefined): Field {
  let last = lastRead.get(input);
  if (!last || last.text !== text) lastRead.set(input, (last = { text, field: read(input, text) }));
  return { ...last.field };
}

function fitFaces(faces: readonly number[], next: NextDie): { rolled: RolledDie[]; error?: string } {
  const rolled: RolledDie[] = [];
  const fitted: number[] = [];
  for (const typed of faces) {
    const sides = next(fitted)?.sides;
    if (!sides) {
      return { rolled, error: `Too many faces: this roll takes ${formatCount(fitted.length, 'die', 'dice')}.` };
    }
    const face = typed === 0 && sides === 10 ? 10 : typed; // A real d10 prints its 10 as 0.
    if (face < 1 || face > sides)
      return { rolled, error: `Die ${fitted.length + 1} is a d${sides}: use 1 to ${sides}.` };
    fitted.push(face);
    rolled.push({ sides, face });
  }
  return { rolled };
}

type Name<I> = keyof I & string;

/**
 * Gives a calculator's `answer` its parsed inputs. A result is blank when an input that it needs is blank or invalid,
 * so request each stage's inputs separately. Call `follow`, `onlyIf` and `dice` before reading the input concerned.
 */
export class Form<I extends Inputs = Inputs> {
  readonly fields = {} as Record<Name<I>, Field>;

  constructor(
    private readonly inputs: I,
    readonly values: Values,
  ) {
    for (const name of Object.keys(inputs) as Name<I>[]) {
      this.fields[name] = refuseMisspelt(name, values[name]) ?? readCached(this.input(name), values[name]);
    }
  }

  /** Returns the named values, or undefined if any is invalid, or is blank and not optional. */
  need<N extends Name<I>>(...names: N[]): { [Key in N]: ValueOf<I[Key]> } | undefined {
    const values: Partial<Record<N, unknown>> = {};
    let isComplete = true;
    for (const name of names) {
      const field = this.fields[name];
      const isAwaited = field.value === undefined && !field.error && !this.input(name).optional;
      if (isAwaited) field.awaited = true;
      if (isAwaited || field.error) isComplete = false;
      values[name] = field.value;
    }
    return isComplete ? (values as { [Key in N]: ValueOf<I[Key]> }) : undefined;
  }

  /** Returns one value, or undefined if it is blank or invalid. Unlike `need`, it does not mark it as awaited. */
  peek<N extends Name<I>>(name: N): ValueOf<I[N]> | undefined {
    return this.fields[name].value as ValueOf<I[N]> | undefined;
  }

  /** Marks these optional inputs as awaited if they are blank. */
  ask(...names: Name<I>[]): void {
    for (const name of names)
      this.fields[name].awaited = this.fields[name].value === undefined && !this.fields[name].error;
  }

  /**
   * Returns the text of these inputs, for passing to a lead. An input at its default is included as `undefined`, so
   * that a remembered value does not replace it. Blank and invalid inputs are omitted.
   */
  carry(...names: Name<I>[]): Values {
    const known = names.filter((name) => this.fields[name].value !== undefined);
    return Object.fromEntries(known.map((name) => [name, this.isTyped(name) ? this.values[name] : undefined]));
  }

  /** Gives an input a default that is derived from other inputs. It is shown as a placeholder. */
  follow(name: Name<I>, fallback: number | string | undefined): void {
    if (fallback === undefined || this.fields[name].misspelt) return;
    this.fields[name] = read(this.input(name), this.values[name], String(fallback));
  }

  /** Unless `applies`, hides these inputs and treats them as omitted. An invalid one stays, so it can be fixed. */
  onlyIf(applies: boolean, ...names: Name<I>[]): void {
    for (const name of applies ? [] : names) {
      if (!this.fields[name].error) this.fields[name] = { ...read(this.input(name), undefined), hidden: true };
    }
  }

  /** Shows an input outside its fold while `needed` is true. */
  unfoldIf(needed: boolean, name: Name<I>): void {
    this.fields[name].unfolded = needed;
  }

  /** Rejects a value that conflicts with the other inputs. The message should say what is allowed. */
  refuse(name: Name<I>, message: string, offer?: Offer): void {
    if (!this.fields[name].misspelt) Object.assign(this.fields[name], { value: undefined, error: message, offer });
  }

  /** Shows a note under an input, with an optional offer. */
  note(name: Name<I>, note: string, offer?: Offer): void {
    if (!this.fields[name].misspelt) Object.assign(this.fields[name], { note, offer });
  }

  /** For an input that describes another input's dice: sets the text to keep if some of those dice are removed. */
  trim(name: Name<I>, text: string): void {
    this.fields[name].trimmed = text;
  }

  /** Marks any of these inputs that have a value as not counted, because `cause` is used instead. */
  setAside(cause: string, ...names: Name<I>[]): void {
    for (const name of names.filter((each) => this.isTyped(each))) {
      Object.assign(this.fields[name], { uncounted: true, note: `Not counted: ${cause} is used` });
    }
  }

  /**
   * Sets the dice of a `faces` input, which validates its faces and enables Roll. `roles` says how to display each die.
   * Returns the faces once they are complete; `peek` returns those so far.
   */
  dice(name: Name<I>, next: NextDie | undefined, roles?: (faces: number[]) => DieRole[]): number[] | undefined {
    const field = this.fields[name];
    const typed = (field.value ?? []) as number[];
    Object.assign(field, { dice: next, unfit: typed });
    if (!next || field.error) return undefined;
    const { rolled, error } = fitFaces(typed, next);
    const faces = rolled.map(({ face }) => face);
    const counted = roles?.(faces) ?? [];
    field.rolled = rolled.map((die, index) => ({ ...die, ...counted[index] }));
    field.unfit = typed.slice(faces.length);
    if (error) this.refuse(name, error);
    else Object.assign(field, { value: faces, awaited: next(faces) !== undefined });
    return error || field.awaited ? undefined : faces;
  }

  private isTyped(name: Name<I>): boolean {
    return !isBlank(this.values[name]) && !this.fields[name].error;
  }

  private input(name: Name<I>): Input {
    return this.inputs[name] as Input;
  }
}
