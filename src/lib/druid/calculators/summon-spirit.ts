import { decimal, defineCalculator, figure, textResult } from '../../calculator';
import { formatSeconds } from '../exact';
import { summonsCost, summonSpirit } from '../summons';
import { formatCost, ipSpent, IST, level, spSpent } from './_inputs';

const FULL_COST = 'the full cost';

export default defineCalculator({
  title: 'Summon Spirit',
  summary:
    'The level of Nature Spirit wanted gives its cost, and the level that comes when a druid skimps or is not recovered.',
  aliases: ['summon a nature spirit', 'summoning cost', 'call a dryad', 'druid summons'],
  rule: 'druid/summoning-a-spirit',
  inputs: {
    level: level('Spirit Level wanted'),
    seconds: decimal({
      label: 'Seconds taken',
      lasts: 'attempt',
      min: 0,
      max: 600,
      fractions: true,
      follows: FULL_COST,
    }),
    sp: spSpent(FULL_COST),
    ip: ipSpent(FULL_COST),
    ist: IST,
  },
  results: ['summoned', 'cost'],
  example: { level: '4' },
  answer(form) {
    const wanted = form.need('level')?.level;
    const cost = wanted === undefined ? undefined : summonsCost(wanted);
    for (const part of ['sp', 'ip', 'seconds'] as const) form.follow(part, cost?.[part]);
    const summons = cost && form.need('level', 'sp', 'ip', 'seconds', 'ist');
    const spirit = summons && summonSpirit(summons);

    return {
      results: [
        figure('summoned', 'Level summoned', spirit?.summoned, {
          main: true,
          note: spirit?.summoned === 0 ? 'no spirit comes' : undefined,
          tone: spirit && spirit.summoned < summons.level ? 'bad' : undefined,
        }),
        textResult('cost', 'Full cost', cost && formatCost(cost.sp, cost.ip, formatSeconds(cost.seconds))),
      ],
      worked: [spirit],
      leads: [
        spirit &&
          spirit.summoned > 0 && {
            label: `Cast a spell of up to level ${spirit.summoned}`,
            tool: 'throw',
            values: { level: String(spirit.summoned) },
          },
      ],
    };
  },
});
