import { formatList } from '../../text/format';
import { defaultOption, type OptionOf, type Switch } from '../../rules/switch';
import { tidy } from '../../text/typing';
import { declareInput, type Input, type InputBasics, type Option } from '../input';

/** Each permanent value with its label, in the order shown. */
export type Options<Value extends string> = Readonly<Record<Value, string | { label: string; group?: string }>>;

/** More values than this are too many to spell out in a message. */
const MOST_NAMED = 7;
const FLAG_WORDS = { on: ['1', 'true', 'yes', 'on'], off: ['0', 'false', 'no', 'off'] };

export function listOptions(options: Options<string>): Option[] {
  return Object.entries(options).map(([value, option]) =>
    typeof option === 'string' ? { value, label: option } : { value, label: option.label, group: option.group },
  );
}

const hyphenated = (text: string) => tidy(text).replace(/[ _]/g, '-');

/** Finds an option by its permanent value or by its label. */
export function readOption<Value extends string>(options: Options<Value>, typed: string): Value | undefined {
  const value = hyphenated(typed);
  if (Object.hasOwn(options, value)) return value as Value;
  return listOptions(options).find(({ label }) => hyphenated(label) === value)?.value as Value | undefined;
}

export function describeOptions(options: Options<string>): string {
  const values = Object.keys(options);
  return values.length > MOST_NAMED ? 'one of the listed choices' : formatList(values, 'or');
}

/** One of a list of options. `none` is the label for choosing nothing, where that is allowed. */
export function choice<Value extends string>({
  options,
  none,
  ...basics
}: InputBasics & { options: Options<Value>; none?: string }): Input<Value> {
  return declareInput(
    basics,
    { kind: 'choice', options: listOptions(options), none },
    describeOptions(options),
    (text) => readOption(options, text),
  );
}

export function flag(basics: InputBasics): Input<boolean> {
  return declareInput({ ...basics, default: '0' }, { kind: 'flag' }, '1 for on or 0 for off', (text) => {
    if (FLAG_WORDS.on.includes(tidy(text))) return true;
    return FLAG_WORDS.off.includes(tidy(text)) ? false : undefined;
  });
}

/** A ruling that the reader can flip. Declare it under the switch's own name. */
export function rulingSwitch<S extends Switch>(ruling: S): Input<OptionOf<S>> {
  const options = ruling.options as Options<OptionOf<S>>;
  return { ...choice({ label: ruling.label, lasts: 'character', options, default: defaultOption(ruling) }), ruling };
}
