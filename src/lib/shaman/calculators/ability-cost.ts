import { defineCalculator, figure, list, type Listing, optional, rulingSwitch } from '../../calculator';
import { formatCount } from '../../text/format';
import { abilityCost, INT_WORTH, waysToPay } from '../ability-cost';
import { AFTER_TABOO } from '../switches';

const BOTTASIN = 'level,level,level,level,level';

const payments = (cost: number): Listing => ({
  title: `Ways to pay ${formatCount(cost, 'point')} (1 INT is worth ${INT_WORTH})`,
  items: waysToPay(cost).map(({ int, others }) => ({
    text: [int && `${int} INT`, others && `${others} from stats other than INT`].filter(Boolean).join(' and '),
  })),
});

const unitOf = (points: number) => (points === 1 ? 'stat point' : 'stat points');

export default defineCalculator({
  title: 'Ability cost',
  summary: 'The stat points that a shaman has given up for abilities, and the price of the next level.',
  aliases: ['buy shaman ability', 'next level cost', 'taboo reset', 'sacrifice stats', 'stat points'],
  rule: 'shaman/gaining-abilities',
  inputs: {
    steps: optional(
      list({
        label: 'Levels and taboos',
        lasts: 'character',
        hint: 'In the order taken, all abilities together. The very first level is free',
        options: { level: 'Level', taboo: 'Taboo' },
        most: 100,
      }),
    ),
    'after-taboo': rulingSwitch(AFTER_TABOO),
  },
  results: ['next', 'spent', 'levels', 'free'],
  example: { steps: 'level,level,level' },
  presets: [
    { label: 'Bottasin', values: { steps: BOTTASIN } },
    { label: 'Bottasin’s taboo', values: { steps: `${BOTTASIN},taboo,level` } },
    { label: 'Tunk’s two taboos', values: { steps: 'level,level,taboo,taboo,level,level' } },
  ],
  answer(form) {
    const taken = form.need('steps', 'after-taboo');
    const cost = taken && abilityCost({ steps: taken.steps ?? [], afterTaboo: taken['after-taboo'] });
    return {
      results: [
        figure('next', 'Next level', cost?.next, {
          main: true,
          note: cost && (cost.next ? unitOf(cost.next) : 'free'),
        }),
        figure('spent', 'Spent so far', cost?.spent, { main: true, note: cost && unitOf(cost.spent) }),
        figure('levels', 'Levels held', cost?.costs.length),
        figure('free', 'Free levels banked', cost?.free),
      ],
      worked: [cost],
      listings: [cost && cost.next > 0 && payments(cost.next)],
      leads: [{ label: 'See what a level does', tool: 'ability' }],
    };
  },
});
