import { formatList } from '../../format';
import { SWITCHES, type SwitchName, type SwitchValue } from '../../switches';
import { tidy } from '../../typing';
import { declareInput, type Input, type InputBasics, type Option } from '../input';

/** Each permanent value with its label, in the order shown. */
type Options<Value extends string> = Readonly<Record<Value, string | { label: string; group?: string }>>;

/** More values than this are too many to spell out in a message. */
const MOST_NAMED = 7;
const FLAG_WORDS = { on: ['1', 'true', 'yes', 'on'], off: ['0', 'false', 'no', 'off'] };

function listOptions(options: Options<string>): Option[] {
  return Object.entries(options).map(([value, option]) =>
    typeof option === 'string' ? { value, label: option } : { value, label: option.label, group: option.group },
  );
}

function readOption<Value extends string>(options: Options<Value>, typed: string): Value | undefined {
  const value = tidy(typed).replace(/[ _]/g, '-');
  return Object.hasOwn(options, value) ? (value as Value) : undefined;
}

function describeOptions(options: Options<string>): string {
  const values = Object.keys(options);
  return values.length > MOST_NAMED ? 'one of the listed choices' : formatList(values, 'or');
}

/** One of a few named things. `none` labels choosing nothing, where that has a meaning. */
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

/** Named things in order, repeats allowed, with a button to add each. */
export function list<Value extends string>({
  options,
  most,
  ...basics
}: InputBasics & { options: Options<Value>; most: number }): Input<Value[]> {
  const allowed = `up to ${most} of ${describeOptions(options)}, split by commas`;
  return declareInput(basics, { kind: 'list', options: listOptions(options) }, allowed, (text) => {
    const items = splitItems(text).map((word) => readOption(options, word));
    return items.length <= most && items.every((item) => item !== undefined) ? items : undefined;
  });
}

/** Splits at commas, semicolons, spaces and plus signs. */
export function splitItems(text: string): string[] {
  return tidy(text).match(/[^ ,;+]+/g) ?? [];
}

export function flag(basics: InputBasics): Input<boolean> {
  return declareInput({ ...basics, default: '0' }, { kind: 'flag' }, '1 for on or 0 for off', (text) => {
    if (FLAG_WORDS.on.includes(tidy(text))) return true;
    return FLAG_WORDS.off.includes(tidy(text)) ? false : undefined;
  });
}

/** A ruling that the reader can flip. Declare it under the switch's own name. */
export function rulingSwitch<Name extends SwitchName>(name: Name): Input<SwitchValue<Name>> {
  const { label, options } = SWITCHES[name];
  const declared = choice({ label, options: options as Options<SwitchValue<Name>>, default: Object.keys(options)[0] });
  return { ...declared, ruling: name };
}
