import type { Fold } from '../../calculator/calculator';
import { isBlank } from '../../calculator/input';
import { isOffDefault } from '../../calculator/link';
import { parameterMinus } from '../parameters';
import { formatNumber } from '../../text/format';
import type { Worked } from '../../rules/working';
import { readMedium } from './_medium';
import { readOverlearning } from './_overlearning';
import { MEDIUM, MOST_PARAMETER_MINUS, OVERLEARNING, PARAMETER, THROW_INPUTS, type ThrowForm } from './_throw-inputs';

type Name = keyof typeof THROW_INPUTS;

/** A fold that works out one of the throw's figures. */
interface Helper {
  inputs: readonly Name[];
  /** Nothing while one of its inputs is refused or awaited. */
  read(form: ThrowForm): (Worked & { figure: number }) | undefined;
}

const UNUSED = { figure: 0, working: [] };

const begun = (form: ThrowForm, inputs: readonly Name[]) =>
  inputs.some((name) => isOffDefault(THROW_INPUTS[name], form.values[name]));

/** By the input that each fills. */
const HELPERS = {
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
      // The penalty is the last line of its working, and the Throw's own minuses show that.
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
      if (!begun(form, ['amount', 'step'])) return others ? { working: [], figure: others } : UNUSED;
      const parameter = form.need('amount', 'step', 'formula');
      if (!parameter) return undefined;
      const varied = parameter.amount.div(parameter.step).lt(MOST_PARAMETER_MINUS) && parameterMinus(parameter);
      if (varied && others - varied.minus <= MOST_PARAMETER_MINUS) return { ...varied, figure: others - varied.minus };
      const most = formatNumber(MOST_PARAMETER_MINUS);
      form.refuse('step', `So many steps give a minus of over ${most}. Use a larger step, or a smaller amount.`);
      return undefined;
    },
  },
} satisfies Record<string, Helper>;

type Helped = keyof typeof HELPERS;

function workedOut(form: ThrowForm, name: Helped) {
  return begun(form, HELPERS[name].inputs) ? HELPERS[name].read(form) : UNUSED;
}

/**
 * Has a figure that is not typed follow its fold, and returns the fold's working if that is the figure in use.
 * Returns nothing when the figure is unknown, because the fold is begun but cannot be worked out.
 */
export function followFold(form: ThrowForm, name: Helped): Worked | undefined {
  const worked = workedOut(form, name);
  form.follow(name, worked?.figure);
  if (isBlank(form.values[name]) || worked?.figure === form.peek(name)) return worked;
  form.setAside(`“${THROW_INPUTS[name].label}”`, ...HELPERS[name].inputs);
  if (worked && worked !== UNUSED && !form.fields[name].error) {
    const figure = String(worked.figure);
    form.note(name, `Worked out, it is ${figure}`, { label: `Use ${figure}`, values: { [name]: figure } });
  }
  return UNUSED;
}

const fills = (input: Helped) => ({
  input,
  figure(form: ThrowForm) {
    const worked = workedOut(form, input);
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
