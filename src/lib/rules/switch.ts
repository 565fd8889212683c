import type { RuleId } from './working';

/** A ruling that a table can flip. */
export interface Switch {
  /** The id of its ruling, which is also its query parameter. */
  name: string;
  label: string;
  /** The rule whose page explains it. */
  rule: RuleId;
  /** The name of the calculator that has it as an input. */
  calculator: string;
  /** The label of each of its two values. The first is the default. */
  options: Readonly<Record<string, string>>;
}

export type OptionOf<S extends Switch> = keyof S['options'] & string;

export const defaultOption = ({ options }: Switch) => Object.keys(options)[0] ?? '';
