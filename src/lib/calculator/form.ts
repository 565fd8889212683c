import type { NextDie, RolledDie } from '../dice/rolling';
import { formatCount, formatNumber } from '../format';
import { tidy } from '../typing';
import type { Input, Inputs, ValueOf, Values } from './input';

export const LONGEST_INPUT = 1000;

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
  /** For faces: the dice that they must fit, and those rolled so far. */
  dice?: NextDie;
  rolled?: RolledDie[];
}

export const isBlank = (text: string | undefined): text is undefined => !text || !tidy(text);

function read(input: Input, text: string | undefined, fallback = input.default): Field {
  if (text && text.length > LONGEST_INPUT) {
    return { fallback, error: `That is over ${formatNumber(LONGEST_INPUT)} characters. Use ${input.allowed}.` };
  }
  const meant = isBlank(text) ? fallback : text;
  return { fallback, ...(meant === undefined ? {} : input.parse(meant)) };
}

function fitFaces(faces: readonly number[], next: NextDie): Pick<Field, 'rolled' | 'error'> {
  const rolled: RolledDie[] = [];
  const fitted: number[] = [];
  for (const typed of faces) {
    const sides = next(fitted)?.sides;
    if (!sides) return { error: `Too many faces: this roll takes ${formatCount(fitted.length, 'die', 'dice')}.` };
    const face = typed === 0 && sides === 10 ? 10 : typed; // A real d10 prints its 10 as 0.
    if (face < 1 || face > sides) return { error: `Die ${fitted.length + 1} is a d${sides}: use 1 to ${sides}.` };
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
    for (const name of Object.keys(inputs) as Name<I>[]) this.fields[name] = read(this.input(name), values[name]);
  }

  /** The named inputs, or nothing if one is refused, or blank without being optional. */
  need<N extends Name<I>>(...names: N[]): { [Key in N]: ValueOf<I[Key]> } | undefined {
    const lacking = names.filter((name) => {
      const field = this.fields[name];
      if (field.error) return true;
      if (field.value !== undefined || this.input(name).optional) return false;
      field.awaited = true;
      return true;
    });
    if (lacking.length > 0) return undefined;
    return Object.fromEntries(names.map((name) => [name, this.fields[name].value])) as { [Key in N]: ValueOf<I[Key]> };
  }

  /** One input, or nothing if it is blank or refused. Unlike `need`, it does not ask the reader for it. */
  peek<N extends Name<I>>(name: N): ValueOf<I[N]> | undefined {
    return this.fields[name].value as ValueOf<I[N]> | undefined;
  }

  /** These inputs as they were typed, for a lead to take along. Blank and refused ones are left behind. */
  carry(...names: Name<I>[]): Values {
    const typed = names.filter((name) => !isBlank(this.values[name]) && !this.fields[name].error);
    return Object.fromEntries(typed.map((name) => [name, this.values[name]]));
  }

  /** Gives an input the default that follows from other inputs. It shows as a placeholder. */
  follow(name: Name<I>, fallback: number | string | undefined): void {
    if (fallback !== undefined) this.fields[name] = read(this.input(name), this.values[name], String(fallback));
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
  refuse(name: Name<I>, message: string): void {
    Object.assign(this.fields[name], { value: undefined, error: message });
  }

  /**
   * Says which dice a `faces` input stands for, which checks its faces and lets Roll fill them.
   * Returns the faces once they are all there; `peek` gives those so far.
   */
  dice(name: Name<I>, next: NextDie | undefined): number[] | undefined {
    const field = this.fields[name];
    field.dice = next;
    if (!next || field.error) return undefined;
    const { rolled, error } = fitFaces((field.value ?? []) as number[], next);
    if (error) this.refuse(name, error);
    if (!rolled) return undefined;
    const faces = rolled.map(({ face }) => face);
    Object.assign(field, { rolled, value: faces, awaited: next(faces) !== undefined });
    return field.awaited ? undefined : faces;
  }

  private input(name: Name<I>): Input {
    return this.inputs[name] as Input;
  }
}
