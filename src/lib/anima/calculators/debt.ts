import { BODY_PART_DIE } from '../debts';
import { bodyPart, debtOdds, liftCurse, rollDebt } from '../owing';
import { type Tier, TIERS } from '../tiers';
import {
  choice,
  defineCalculator,
  faces,
  figure,
  flag,
  type Form,
  oddsChart,
  rollTotal,
  rulingSwitch,
  words,
} from '../../calculator';
import { fixedDice } from '../../dice/rolling';

const inputs = {
  tier: choice({ label: 'The spirit’s tier', options: TIERS }),
  faces: faces({ label: 'Debt roll', clears: ['sub'] }),
  sub: rollTotal({ label: 'Which part', dice: BODY_PART_DIE }),
  reneged: flag({ label: 'The debt was broken' }),
  'new-faces': faces({ label: 'New debt’s roll', clears: ['new-sub'] }),
  'new-sub': rollTotal({ label: 'New debt’s part', dice: BODY_PART_DIE }),
  reneging: rulingSwitch('reneging'),
};

/** One debt from its own two inputs: the tier's dice, then the d6 that only debt 10 asks for. */
function readDebt(
  form: Form<typeof inputs>,
  tier: Tier | undefined,
  dice: 'faces' | 'new-faces',
  sub: 'sub' | 'new-sub',
) {
  const thrown = form.dice(dice, tier && fixedDice(TIERS[tier].dice));
  const rolled = tier && thrown && rollDebt({ tier, faces: thrown });
  form.onlyIf(Boolean(rolled?.needsPart), sub);
  const roll = rolled?.needsPart ? form.need(sub)?.[sub] : undefined;
  return { rolled, lost: roll === undefined ? undefined : bodyPart({ roll }) };
}

export default defineCalculator({
  title: 'Spiritual debt',
  summary:
    'Roll what a spirit asks in return and by when, see the odds of each debt, and lift the curse of a broken one.',
  aliases: ['debt roll', 'what do I owe the spirit', 'forfeit', 'broken debt', 'lift a curse'],
  rule: 'anima/spiritual-debt',
  inputs,
  folds: [{ title: 'Reneging', inputs: ['reneged', 'new-faces', 'new-sub'] }],
  example: { tier: 'minor' },
  answer(form) {
    const tier = form.need('tier')?.tier;
    const { rolled, lost } = readDebt(form, tier, 'faces', 'sub');
    const debt = rolled?.debt;

    const reneged = form.peek('reneged') === true;
    form.onlyIf(reneged, 'new-faces');
    const ruling = reneged ? form.need('reneging') : undefined;
    const curse = ruling && liftCurse(ruling);
    const added = readDebt(form, reneged ? tier : undefined, 'new-faces', 'new-sub');

    return {
      results: [
        rolled?.needsPart
          ? words('part', 'Body part', lost?.part, { main: true })
          : words('name', 'You owe', debt?.name, { main: true }),
        figure('total', 'Total', rolled?.total, { main: true }),
        debt && words('debt', 'The debt', debt.text, { main: true }),
        debt && words('deadline', 'Deadline', debt.deadline ?? 'None is set'),
        reneged &&
          figure('owed', 'To lift the curse', curse?.debts, {
            unit: ' debts',
            note: curse && `this one${curse.repayments > 1 ? ' twice' : ''}, and a new one`,
          }),
        added.rolled && words('new-debt', 'The new debt', added.rolled.debt.text),
        added.lost && words('new-part', 'The new debt’s part', added.lost.part),
      ],
      worked: [rolled, lost, curse, added.rolled, added.lost],
      charts: [
        tier &&
          oddsChart(
            'Odds of each debt',
            debtOdds({ tier }).map((row) => ({
              label: `${row.total} ${row.debt.name}`,
              odds: row.odds,
              marked: row.debt === debt,
            })),
          ),
      ],
      leads: [
        (rolled?.rollsAgain || added.rolled?.rollsAgain) && {
          label: 'A month later: roll again',
          tool: 'debt',
          values: { tier },
        },
      ],
    };
  },
});
