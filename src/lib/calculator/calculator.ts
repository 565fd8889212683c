import type { RuleId, Step, Warning } from '../rules/working';
import { type Answer, type Drawn, type Lead, type Listing, present, type Result } from './answer';
import type { Chart } from './charts';
import { type Field, Form } from './form';
import type { Inputs, Values } from './input';

type ValuesFor<I> = { readonly [Name in keyof I]?: string };

export interface Fold<I extends Inputs = Inputs> {
  title: string;
  inputs: readonly (keyof I & string)[];
  /** The inputs that its summary lists while it is closed. Defaults to all of them. */
  names?: readonly string[];
  /** Makes this a helper fold: editing its inputs writes the result of `figure`, if any, into `input`. */
  fills?: { input: keyof I & string; figure(form: Form<I>): number | undefined };
}

export interface Preset<I extends Inputs = Inputs> {
  label: string;
  values: ValuesFor<I>;
  /** Keeps the character's inputs. Otherwise the preset replaces every input. */
  keepsCharacter?: boolean;
}

/** How a form's target is chosen. Choosing another clears the inputs whose lifetime is `target` or `attempt`. */
export interface Target<I extends Inputs = Inputs> {
  input: keyof I & string;
  /** The inputs that describe a custom target while `input` is blank. */
  otherwise?: readonly (keyof I & string)[];
  /** The inputs that say what is done with the target, such as buying it. Choosing another target keeps them. */
  task?: readonly (keyof I & string)[];
}

export interface Calculator<I extends Inputs = Inputs> {
  title: string;
  /** One sentence: what goes in and what comes out. */
  summary: string;
  /** What a player might search for. */
  aliases: readonly string[];
  /** The rule that it implements. The plain dice calculator has none. */
  rule?: RuleId;
  /** Keyed by query parameter, in display order. Switches are put in a fold of their own. */
  inputs: I;
  folds?: readonly Fold<NoInfer<I>>[];
  target?: Target<NoInfer<I>>;
  /** The permanent name of every result that it can give. */
  results: readonly string[];
  /** The values on a first visit. Set no dice, modifiers or folded inputs, as they would leak into real answers. */
  example: ValuesFor<NoInfer<I>>;
  presets?: readonly Preset<NoInfer<I>>[];
  answer(form: Form<NoInfer<I>>): Answer;
}

/** Type-checks a calculator against its own inputs, then erases their types so that any host can run it. */
export function defineCalculator<I extends Inputs>(calculator: Calculator<I>): Calculator {
  return calculator as unknown as Calculator;
}

/** An answer without its omitted entries, plus the state of every field. */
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
