import { BODY_PART_DIE } from '../debts';
import { bodyPart, debtOdds, debtForTotal, liftCurse } from '../owing';
import { type Tier, TIERS } from '../tiers';
import {
  choice,
  defineCalculator,
  faces,
  figure,
  flag,
  type Form,
  oddsChart,
  optional,
  phrase,
  rollTotal,
  rulingSwitch,
  textResult,
} from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';
import { RENEGING } from '../switches';

const TOTALS = { min: 1, max: 18 };

const inputs = {
  tier: choice({ label: 'The spirit’s tier', lasts: 'target', options: TIERS }),
  faces: faces({ label: 'Debt roll', standIn: 'total' }),
  total: totalInput(TOTALS),
  sub: rollTotal({ label: 'Which part', answers: 'faces', dice: BODY_PART_DIE }),
  request: optional(phrase({ label: 'What it bought', lasts: 'attempt', hint: 'Your request, if you want it kept' })),
  reneged: flag({ label: 'The debt was broken', lasts: 'attempt', answers: 'faces' }),
  'new-faces': faces({ label: 'New debt’s roll', standIn: 'new-total', answers: 'faces' }),
  'new-total': totalInput({ ...TOTALS, label: 'New debt’s total' }),
  'new-sub': rollTotal({ label: 'New debt’s part', answers: 'new-faces', dice: BODY_PART_DIE }),
  reneging: rulingSwitch(RENEGING),
};

/** Reads one debt from the inputs with this prefix: the tier's dice, then the extra d6 for debt 10. */
function readDebt(form: Form<typeof inputs>, tier: Tier | undefined, prefix: '' | 'new-') {
  const thrown = readTotal(form, tier && summed(TIERS[tier].dice), `${prefix}faces`, `${prefix}total`);
  const rolled = tier && thrown && debtForTotal({ tier, ...thrown });
  const sub = `${prefix}sub` as const;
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
  folds: [{ title: 'Reneging', inputs: ['reneged', 'new-faces', 'new-total', 'new-sub'] }],
  results: ['name', 'part', 'total', 'debt', 'deadline', 'owed', 'new-debt', 'new-part'],
  example: { tier: 'minor' },
  answer(form) {
    const tier = form.need('tier')?.tier;
    const { rolled, lost } = readDebt(form, tier, '');
    const debt = rolled?.debt;

    const reneged = form.peek('reneged') === true;
    form.onlyIf(reneged, 'new-faces', 'new-total');
    const ruling = reneged ? form.need('reneging') : undefined;
    const curse = ruling && liftCurse(ruling);
    const added = readDebt(form, reneged ? tier : undefined, 'new-');

    return {
      results: [
        rolled?.needsPart
          ? textResult('part', 'Body part', lost?.part, { main: true })
          : textResult('name', 'You owe', debt?.name, { main: true }),
        figure('total', 'Total', rolled?.total, { main: true }),
        debt && textResult('debt', 'The debt', debt.text, { main: true }),
        debt && textResult('deadline', 'Deadline', debt.deadline ?? 'None is set'),
        reneged &&
          figure('owed', 'To lift the curse', curse?.debts, {
            unit: ' debts',
            note: curse && `this one${curse.repayments > 1 ? ' twice' : ''}, and a new one`,
          }),
        added.rolled && textResult('new-debt', 'The new debt', added.rolled.debt.text),
        added.lost && textResult('new-part', 'The new debt’s part', added.lost.part),
      ],
      worked: [rolled, lost, curse, added.rolled, added.lost],
      charts: () => [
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
          values: form.carry('tier', 'request'),
        },
      ],
    };
  },
});
