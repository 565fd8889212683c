import type { DieRole, NextDie, RolledDie } from '../dice/rolling';
import { formatCount, formatNumber } from '../text/format';
import { type Input, type Inputs, isBlank, type ValueOf, type Values } from './input';
import { readMisspelt } from './misspelt';
import { readUnfinished } from './throwing';

/** In characters. Faces have room for the longest spirit combat. */
export const LONGEST_INPUT = { faces: 5000, other: 1000 };

/** A one-tap way out of a refusal or a doubt. The reader takes it, so no edit has to empty another field. */
export interface Offer {
  label: string;
  values: Values;
}

/** What is known about one input after an answer has been worked out. */
export interface Field {
  /** What it reads as. Undefined when it is blank or refused. */
  value?: unknown;
  error?: string;
  /** The default, or what it follows, when nothing is typed. */
  fallback?: string;
  /** It does not apply to the other inputs, and counts as left out. */
  hidden?: boolean;
  /** It stands among the common inputs for now, though a fold lists it. */
  unfolded?: boolean;
  /** It is blank or unfinished, and some result is waiting for it. */
  awaited?: boolean;
  /** The character whose value it holds. */
  filledBy?: string;
  /** The reader has typed over the character's value. */
  typedOver?: boolean;
  /** Stands in place of its hint. */
  note?: string;
  /** Another input overrules it for now. */
  uncounted?: boolean;
  offer?: Offer;
  /** The value that a link gave it under a misspelt name. It is refused until the reader accepts or edits it. */
  misspelt?: string;
  /** For faces: the dice that they must fit, those that fit so far, and the faces from the first that does not. */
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
  const meant = isBlank(rest) ? fallback : rest;
  return { fallback, ...taps, ...(meant === undefined ? {} : input.parse(meant)) };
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

/** A keystroke changes one input of up to 35, so the others are not parsed again. */
function readAgain(input: Input, text: string | undefined): Field {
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
 * The inputs as an answer reads them. A result is blank exactly when an input that it asked for is blank or refused,
 * so ask for each stage's inputs separately. Call `follow`, `onlyIf` and `dice` before reading the input concerned.
 */
export class Form<I extends Inputs = Inputs> {
  readonly fields = {} as Record<Name<I>, Field>;

  constructor(
    private readonly inputs: I,
    readonly values: Values,
  ) {
    for (const name of Object.keys(inputs) as Name<I>[]) {
      this.fields[name] = refuseMisspelt(name, values[name]) ?? readAgain(this.input(name), values[name]);
    }
  }

  /** The named inputs, or nothing if one is refused, or blank without being optional. */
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

  /** One input, or nothing if it is blank or refused. Unlike `need`, it does not ask the reader for it. */
  peek<N extends Name<I>>(name: N): ValueOf<I[N]> | undefined {
    return this.fields[name].value as ValueOf<I[N]> | undefined;
  }

  /** Asks the reader for optional inputs that the answer is waiting for just now. */
  ask(...names: Name<I>[]): void {
    for (const name of names)
      this.fields[name].awaited = this.fields[name].value === undefined && !this.fields[name].error;
  }

  /**
   * These inputs as they were typed, for a lead to take along. One that is left at its default is named with no value,
   * so that nothing remembered takes its place. Blank and refused ones are left behind.
   */
  carry(...names: Name<I>[]): Values {
    const known = names.filter((name) => this.fields[name].value !== undefined);
    return Object.fromEntries(known.map((name) => [name, this.isTyped(name) ? this.values[name] : undefined]));
  }

  /** Gives an input the default that follows from other inputs. It shows as a placeholder. */
  follow(name: Name<I>, fallback: number | string | undefined): void {
    if (fallback === undefined || this.fields[name].misspelt) return;
    this.fields[name] = read(this.input(name), this.values[name], String(fallback));
  }

  /** Hides inputs that do not apply, and reads them as left out. A refused one stays, so that it can be mended. */
  onlyIf(applies: boolean, ...names: Name<I>[]): void {
    for (const name of applies ? [] : names) {
      if (!this.fields[name].error) this.fields[name] = { ...read(this.input(name), undefined), hidden: true };
    }
  }

  /** Brings an input out of its fold while the answer cannot do without it. */
  unfoldIf(needed: boolean, name: Name<I>): void {
    this.fields[name].unfolded = needed;
  }

  /** Refuses a value that is wrong only beside the other inputs. The message says what is allowed. */
  refuse(name: Name<I>, message: string, offer?: Offer): void {
    if (!this.fields[name].misspelt) Object.assign(this.fields[name], { value: undefined, error: message, offer });
  }

  /** Says under an input what it is doing just now, and may offer a way out. */
  note(name: Name<I>, note: string, offer?: Offer): void {
    if (!this.fields[name].misspelt) Object.assign(this.fields[name], { note, offer });
  }

  /** For an input that describes dice: the part of its text that stays if the other dice have just been taken back. */
  trim(name: Name<I>, text: string): void {
    this.fields[name].trimmed = text;
  }

  /** Marks those of these inputs that are filled in as not counted, because `cause` is used in their place. */
  setAside(cause: string, ...names: Name<I>[]): void {
    for (const name of names.filter((each) => this.isTyped(each))) {
      Object.assign(this.fields[name], { uncounted: true, note: `Not counted: ${cause} is used` });
    }
  }

  /**
   * Says which dice a `faces` input stands for, which checks its faces and lets Roll fill them. `roles` says how each
   * counts, for drawing. Returns the faces once they are all there; `peek` gives those so far.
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
