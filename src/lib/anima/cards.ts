import { choice } from '../calculator';
import { about, type CardKinds, defineCardKind, fact } from '../game-table/card-kind';
import { ATTITUDES } from './reaction';
import { TIERS } from './tiers';

const spirit = defineCardKind({
  label: 'Spirit',
  inputs: {
    tier: choice({ label: 'Tier', lasts: 'target', options: TIERS, default: 'minor' }),
    attitude: choice({ label: 'Usual attitude', lasts: 'target', options: ATTITUDES, default: 'neutral' }),
    about: about('What it can do'),
  },
  facts(form) {
    const { tier, attitude } = form.need('tier', 'attitude') ?? {};
    return [fact('Tier', tier && TIERS[tier].label), fact('Attitude', attitude && ATTITUDES[attitude].label)];
  },
  uses: [
    {
      action: 'supplication',
      label: 'Ask',
      values: ({ name, tier = 'minor', attitude = 'neutral' }) => ({ spirit: name, tier, attitude }),
    },
    { action: 'debt', label: 'Owe', values: ({ name, tier = 'minor' }) => ({ spirit: name, tier }) },
  ],
  fromResult: { supplication: (values) => values },
  fromItem: { spirits: () => ({}) },
});

export default { spirit } satisfies CardKinds;
