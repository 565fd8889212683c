import { type Form, whole } from '../../calculator';
import { LL_COST, overlearning } from '../overlearning';

export const OVERLEARNING_INPUTS = {
  spells: whole({ label: 'Spells learnt', lasts: 'character', hint: `${LL_COST.spell} LL each`, min: 0, max: 1000 }),
  commands: whole({
    label: 'Commands learnt',
    lasts: 'character',
    hint: `${LL_COST.command} LL each`,
    min: 0,
    max: 50,
    default: '0',
  }),
  capacity: whole({ label: 'LL capacity', lasts: 'character', hint: 'Your learning slots', min: 0, max: 1000 }),
};

export function readOverlearning(form: Pick<Form<typeof OVERLEARNING_INPUTS>, 'need'>) {
  const learnt = form.need('spells', 'commands', 'capacity');
  return learnt && overlearning(learnt);
}
