import type { Fold } from '../../calculator/calculator';
import { isBlank } from '../../calculator/input';
import { isOffDefault } from '../../calculator/link';
import { parameterMinus } from '../parameters';
import { formatNumber } from '../../text/format';
import type { Worked } from '../../rules/working';
import { readMedium } from './_medium';
import { readOverlearning } from './_overlearning';
import { MEDIUM, MOST_PARAMETER_MINUS, OVERLEARNING, PARAMETER, THROW_INPUTS, type ThrowForm } from './_throw-inputs';

type InputName = keyof typeof THROW_INPUTS;

/** A fold whose inputs calculate the value of another input of the Throw. */
interface FoldCalculation {
  inputs: readonly InputName[];
  /** Returns undefined while one of its inputs is invalid or missing. */
  read(form: ThrowForm): (Worked & { figure: number }) | undefined;
}

const UNUSED = { figure: 0, working: [] };

const anyChanged = (form: ThrowForm, inputs: readonly InputName[]) =>
  inputs.some((name) => isOffDefault(THROW_INPUTS[name], form.values[name]));

/** Keyed by the input that each fold fills. */
const FOLD_CALCULATIONS = {
  medium: {
    inputs: MEDIUM,
    read(form) {
      const medium = readMedium(form);
      return medium && { ...medium, figure: medium.bonus };
    },
  },
  overlearnt: {
    inputs: OVERLEARNING,
    read(form) {
      const learning = readOverlearning(form);
      // Drop the last step, the penalty, because the Throw's own minuses show it.
      return (
        learning && { working: learning.working.slice(0, learning.excess ? -1 : undefined), figure: learning.excess }
      );
    },
  },
  parameters: {
    inputs: PARAMETER,
    read(form) {
      const others = form.need('formula', 'other-parameters')?.['other-parameters'];
      if (others === undefined) return undefined;
      if (!anyChanged(form, ['amount', 'step'])) return others ? { working: [], figure: others } : UNUSED;
      const parameter = form.need('amount', 'step', 'formula');
      if (!parameter) return undefined;
      const varied = parameter.amount.div(parameter.step).lt(MOST_PARAMETER_MINUS) && parameterMinus(parameter);
      if (varied && others - varied.minus <= MOST_PARAMETER_MINUS) return { ...varied, figure: others - varied.minus };
      const most = formatNumber(MOST_PARAMETER_MINUS);
      form.refuse('step', `So many steps give a minus of over ${most}. Use a larger step, or a smaller amount.`);
      return undefined;
    },
  },
} satisfies Record<string, FoldCalculation>;

type FilledInput = keyof typeof FOLD_CALCULATIONS;

function calculateFold(form: ThrowForm, name: FilledInput) {
  return anyChanged(form, FOLD_CALCULATIONS[name].inputs) ? FOLD_CALCULATIONS[name].read(form) : UNUSED;
}

/**
 * Makes a fold's result the default for the input `name`. Returns the fold's working, which is empty if a different
 * value was typed. Returns undefined if the input is blank and the fold is partly filled in or invalid.
 */
export function applyFoldDefault(form: ThrowForm, name: FilledInput): Worked | undefined {
  const worked = calculateFold(form, name);
  form.follow(name, worked?.figure);
  if (isBlank(form.values[name]) || worked?.figure === form.peek(name)) return worked;
  form.setAside(`“${THROW_INPUTS[name].label}”`, ...FOLD_CALCULATIONS[name].inputs);
  if (worked && worked !== UNUSED && !form.fields[name].error) {
    const figure = String(worked.figure);
    form.note(name, `Worked out, it is ${figure}`, { label: `Use ${figure}`, values: { [name]: figure } });
  }
  return UNUSED;
}

const fills = (input: FilledInput) => ({
  input,
  figure(form: ThrowForm) {
    const worked = calculateFold(form, input);
    return worked === UNUSED ? undefined : worked?.figure;
  },
});

export const THROW_FOLDS: Fold<typeof THROW_INPUTS>[] = [
  { title: 'Cost and time', inputs: ['sp', 'ip', 'seconds', 'wanted'] },
  { title: 'Actions, Materials, learning', inputs: ['one-handed', 'actions', 'materials', 'learnt'] },
  { title: 'Characteristics and tiredness', inputs: ['char-plus', 'char-minus', 'ist', 'sp-breaks', 'fatigue-breaks'] },
  { title: 'Target and cap', inputs: ['target', 'cap'] },
  { title: 'Work out the medium', inputs: MEDIUM, fills: fills('medium') },
  { title: 'Overlearning', inputs: [...OVERLEARNING, 'overlearnt'], fills: fills('overlearnt') },
  { title: 'Parameters', inputs: [...PARAMETER, 'parameters'], fills: fills('parameters') },
];
