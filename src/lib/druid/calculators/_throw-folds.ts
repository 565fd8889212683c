import type { Fold } from '../../calculator/calculator';
import { isBlank } from '../../calculator/form';
import { isOffDefault } from '../../calculator/link';
import { parameterMinus } from '../parameters';
import type { Worked } from '../../working';
import { readMedium } from './_medium';
import { readOverlearning } from './_overlearning';
import { MEDIUM, OVERLEARNING, PARAMETER, THROW_INPUTS, type ThrowForm } from './_throw-inputs';

type Name = keyof typeof THROW_INPUTS;

/** A fold that works out one of the throw's figures. */
interface Helper {
  inputs: readonly Name[];
  /** Nothing while one of its inputs is refused or awaited. */
  read(form: ThrowForm): (Worked & { figure: number }) | undefined;
}

const UNUSED = { figure: 0, minus: 0, working: [] };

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
      return learning && { ...learning, figure: learning.excess };
    },
  },
  parameters: {
    inputs: PARAMETER,
    read(form) {
      const others = form.need('formula', 'other-parameters');
      const varying = begun(form, ['amount', 'step']);
      const parameter = varying ? form.need('amount', 'step', 'formula') : undefined;
      const varied = varying ? parameter && parameterMinus(parameter) : UNUSED;
      return others && varied && { ...varied, figure: others['other-parameters'] - varied.minus };
    },
  },
} satisfies Record<string, Helper>;

type Helped = keyof typeof HELPERS;

/**
 * Has a figure that is not typed follow its fold, and returns the fold's working if that is the figure in use.
 * Returns nothing when the figure is unknown, because the fold is begun but cannot be worked out.
 */
export function followFold(form: ThrowForm, name: Helped): Worked | undefined {
  const worked = begun(form, HELPERS[name].inputs) ? HELPERS[name].read(form) : UNUSED;
  form.follow(name, worked?.figure);
  return isBlank(form.values[name]) || worked?.figure === form.peek(name) ? worked : UNUSED;
}

const fills = (name: Helped) => (form: ThrowForm) => ({ [name]: String(HELPERS[name].read(form)?.figure ?? '') });

export const THROW_FOLDS: Fold<typeof THROW_INPUTS>[] = [
  { title: 'Cost and time', inputs: ['sp', 'ip', 'seconds', 'wanted'] },
  { title: 'Actions, Materials, learning', inputs: ['one-handed', 'actions', 'materials', 'learnt'] },
  { title: 'Characteristics and tiredness', inputs: ['char-plus', 'char-minus', 'ist', 'sp-breaks', 'fatigue-breaks'] },
  { title: 'Target and cap', inputs: ['target', 'cap'] },
  { title: 'Work out the medium', inputs: MEDIUM, fills: fills('medium') },
  { title: 'Overlearning', inputs: [...OVERLEARNING, 'overlearnt'], fills: fills('overlearnt') },
  { title: 'Parameters', inputs: [...PARAMETER, 'parameters'], fills: fills('parameters') },
];
