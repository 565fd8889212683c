import { choice, flag, type Form, whole } from '../../calculator';
import { type Harvest, HARVESTS, mediumBonus } from '../media';

export const MEDIUM_INPUTS = {
  harvest: choice<Harvest>({ label: 'How it was harvested', lasts: 'target', options: HARVESTS }),
  festival: flag({ label: 'Festival day', lasts: 'target', hint: 'Harvested on it' }),
  'off-cycle': flag({ label: 'Off its Cycle', lasts: 'target', hint: 'Mistletoe only' }),
  moons: whole({ label: 'New Moons since', lasts: 'target', min: 0, max: 200, default: '0' }),
};

export function readMedium(form: Pick<Form<typeof MEDIUM_INPUTS>, 'need'>) {
  const medium = form.need('harvest', 'festival', 'off-cycle', 'moons');
  return medium && mediumBonus({ ...medium, offCycle: medium['off-cycle'] });
}
