import type { RuleId, Step, Warning } from '../rules/working';
import { type Answer, type Drawn, type Lead, type Listing, present, type Result } from './answer';
import type { Chart } from './charts';
import { type Field, Form } from './form';
import type { Inputs, Values } from './input';

type ValuesFor<I> = { readonly [Name in keyof I]?: string };

export interface Fold<I extends Inputs = Inputs> {
  title: string;
  inputs: readonly (keyof I & string)[];
  /** The inputs whose values it names while it is closed, if not all of them. */
  names?: readonly string[];
  /** Makes it a helper: an edit here writes `figure` into `input`, whenever there is one. */
  fills?: { input: keyof I & string; figure(form: Form<I>): number | undefined };
}

export interface Preset<I extends Inputs = Inputs> {
  label: string;
  values: ValuesFor<I>;
  /** It is another target for the same character, where a worked example replaces every input. */
  keepsCharacter?: boolean;
}

/** How a form's target is chosen. Choosing another ends every input that lasts for the target or the attempt. */
export interface Target<I extends Inputs = Inputs> {
  input: keyof I & string;
  /** The inputs that describe a target of the reader's own while `input` is blank. */
  otherwise?: readonly (keyof I & string)[];
  /** The inputs that say what is done with any target, such as buying or upgrading. The choice leaves them alone. */
  task?: readonly (keyof I & string)[];
}

export interface Calculator<I extends Inputs = Inputs> {
  title: string;
  /** One sentence: what goes in and what comes out. */
  summary: string;
  /** What a player might search for. */
  aliases: readonly string[];
  /** The rule that it works. Plain dice have none. */
  rule?: RuleId;
  /** By query parameter, in the order shown. Those in no fold are the common ones; switches get a fold of their own. */
  inputs: I;
  folds?: readonly Fold<NoInfer<I>>[];
  target?: Target<NoInfer<I>>;
  /** The permanent name of every result that it can give. */
  results: readonly string[];
  /** What a newcomer sees first. It sets no dice, no modifier and nothing in a fold, as those would leak into a real answer. */
  example: ValuesFor<NoInfer<I>>;
  presets?: readonly Preset<NoInfer<I>>[];
  answer(form: Form<NoInfer<I>>): Answer;
}

/** Checks a calculator against its own inputs, then forgets their types so that any host can run it. */
export function defineCalculator<I extends Inputs>(calculator: Calculator<I>): Calculator {
  return calculator as unknown as Calculator;
}

/** An answer with its gaps closed up, and the state of every field. */
export interface Outcome {
  fields: Record<string, Field>;
  results: Result[];
  impossible?: string;
  working: Step[];
  warnings: Warning[];
  listings: Listing[];
  drawn?: Drawn[];
  charts(): Chart[];
  leads: Lead[];
}

/** A pure function of the values: the same link gives everyone the same outcome. */
export function evaluate(calculator: Calculator, values: Values): Outcome {
  const form = new Form(calculator.inputs, values);
  const answer = calculator.answer(form);
  const worked = present(answer.worked);
  return {
    fields: form.fields,
    results: present(answer.results),
    impossible: answer.impossible,
    working: worked.flatMap(({ working }) => working),
    warnings: [...worked.flatMap(({ warnings = [] }) => warnings), ...present(answer.warnings)],
    listings: present(answer.listings),
    drawn: answer.drawn,
    charts: () => present(answer.charts?.()),
    leads: present(answer.leads),
  };
}
