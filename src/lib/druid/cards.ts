import { about, type CardKinds, defineCardKind, fact } from '../game-table/card-kind';
import { baseCost } from './spell-cost';
import { cycleName } from './play/cycles';
import { SPELL_FIELDS } from './play/spells';
import { usualSuccessThrow } from './levels';

const { level, cycle, target, command, extendable } = SPELL_FIELDS;

const spell = defineCardKind({
  label: 'Spell',
  inputs: { level, cycle, target, command, extendable, about: about('What it does') },
  facts(form) {
    const level = form.need('level')?.level;
    const cost = level === undefined ? undefined : baseCost(level);
    return [
      fact('Level', level),
      fact('Succeeds on', form.peek('target') ?? (level && usualSuccessThrow(level))),
      fact('Cost', cost && `${cost.sp} SP, ${cost.ip} IP`),
      fact('Cycle', form.peek('cycle') && cycleName(form.peek('cycle'))),
    ];
  },
  uses: [
    { action: 'learn', label: 'Teach', values: (card) => card },
    { action: 'throw', label: 'Cast', values: ({ name, level, target, cycle }) => ({ name, level, target, cycle }) },
  ],
  fromResult: { throw: (values) => values },
  fromItem: { spells: () => ({}) },
});

export default { spell } satisfies CardKinds;
