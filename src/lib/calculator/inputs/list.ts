import { tidy } from '../../text/typing';
import { declareInput, type Input, type InputBasics, type Option } from '../input';
import { describeOptions, listOptions, type Options, readOption } from './choice';

/** An ordered list of options, with repeats allowed and a button to add each. */
export function list<Value extends string>({
  options,
  most,
  ...basics
}: InputBasics & { options: Options<Value>; most: number }): Input<Value[]> {
  const allowed = `up to ${most} of ${describeOptions(options)}, split by commas`;
  return declareInput(basics, { kind: 'list', options: listOptions(options) }, allowed, (text) => {
    const items = listItems(listOptions(options), text).map((word) => readOption(options, word));
    return items.length <= most && items.every((item) => item !== undefined) ? items : undefined;
  });
}

/** Splits at commas, semicolons, spaces and plus signs. */
export function splitItems(text: string): string[] {
  return tidy(text).match(/[^ ,;+]+/g) ?? [];
}

/** Splits a list into items, after replacing each label (which may contain spaces) with its option's value. */
export function listItems(options: readonly Option[], text: string): string[] {
  return splitItems(options.reduce((read, { value, label }) => read.replaceAll(tidy(label), value), tidy(text)));
}
