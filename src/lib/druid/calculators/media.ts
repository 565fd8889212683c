import { defineCalculator, figure } from '../../calculator';
import { CYCLES } from '../cycles';
import { usableMedium } from '../media';
import { DRL } from './_inputs';
import { MEDIUM_INPUTS, readMedium } from './_medium';

export default defineCalculator({
  title: 'Media',
  summary: 'How and when a sprig was harvested gives its bonus, and how much of that a druid can use.',
  aliases: ['mistletoe bonus', 'golden sickle', 'harvest a medium', 'holly', 'ivy', 'privet', 'new moon decay'],
  rule: 'druid/harvesting-media',
  inputs: { ...MEDIUM_INPUTS, drl: DRL },
  results: ['bonus', 'usable'],
  example: { harvest: 'sickle-bowl', drl: '4.5' },
  presets: [
    { label: 'Best mistletoe', values: { harvest: 'both-golden', festival: '1', drl: '13' } },
    { label: 'A Moon later', values: { harvest: 'both-golden', festival: '1', moons: '1', drl: '13' } },
  ],
  answer(form) {
    const medium = readMedium(form);
    const caster = form.need('drl');
    const capped = medium && caster && usableMedium({ bonus: medium.bonus, drl: caster.drl });

    return {
      results: [
        figure('bonus', 'Bonus', medium?.bonus, { main: true, signed: true }),
        figure('usable', 'You can use', capped?.usable, { main: true, signed: true }),
      ],
      worked: [medium, capped],
      listings: [
        {
          title: 'Each Cycle’s plant and festival day',
          reference: true,
          items: Object.values(CYCLES).map(({ name, colour, medium: plant, festival, date }) => ({
            term: `${name} (${colour.toLowerCase()})`,
            text: `${plant}: ${festival}, ${date}`,
          })),
        },
      ],
      leads: [
        medium && {
          label: 'Cast a spell with it',
          tool: 'throw',
          values: { ...form.carry('drl', 'harvest', 'festival', 'off-cycle', 'moons'), medium: String(medium.bonus) },
        },
      ],
    };
  },
});
