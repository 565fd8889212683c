import { present } from '../../calculator/answer';
import { defineExplainer, type Figure, type Taken } from '../../play/explainer';
import { withName } from '../../play/inputs';
import { USUAL_BEAST_INTELLIGENCE } from '../beasts';
import { poolFor, type RitualId, traitsRolled } from './pools';
import { type SummoningSheet, TRAITS } from './system';

const SHOWN_TRAITS = ['charisma', 'manipulation', 'intelligence', 'occult'] as const;

function poolSum(sheet: SummoningSheet, ritual: RitualId): Figure {
  const terms = traitsRolled(ritual).map((trait) => `${sheet[trait]} ${TRAITS[trait].label}`);
  return { text: `Dice: ${terms.join(' + ')}`, value: `${poolFor(sheet, ritual)}` };
}

function cost({ before, after }: Taken<SummoningSheet>): Figure {
  const willpower = before.willpower - after.willpower;
  const parts = present([`${before.motes - after.motes} motes`, willpower > 0 && `${willpower}\u00a0Willpower`]);
  return { text: 'Fixed cost', value: parts.join(', ') };
}

export default defineExplainer<SummoningSheet>({
  stats: (sheet) => [
    ...SHOWN_TRAITS.map((trait) => ({ text: TRAITS[trait].label, value: `${sheet[trait]}` })),
    ...sheet.research.map(({ name, essence, progress }) => ({
      text: `Research into ${name}, a demon of Essence ${essence}`,
      value: `${progress} successes gathered`,
    })),
    ...sheet.summoned.flatMap(({ name, service }) =>
      service ? { text: `${name} serves`, value: `To day ${service}` } : [],
    ),
  ],
  sums: {
    beast(taken) {
      const { before, after, values } = taken;
      const { control = values.control, intelligence } = withName(after.summoned, values.name) ?? {};
      return [
        { text: 'The beast’s control rating', value: `${control}` },
        { text: 'The beast’s Intelligence', value: `${intelligence ?? USUAL_BEAST_INTELLIGENCE}` },
        poolSum(before, values.rolling === 'command' ? 'command' : 'call'),
        cost(taken),
      ];
    },
    ghost: (taken) => [cost(taken)],
    'demon-research': ({ before, after, values }) => [
      { text: 'Difficulty: the demon’s Essence', value: `${withName(after.research, values.name)?.essence}` },
      poolSum(before, 'research'),
    ],
  },
});
