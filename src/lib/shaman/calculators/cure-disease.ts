import { defineCalculator, faces, figure, odds, optional, rollTotal, spreadChart, whole } from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';
import { cureBonus, cureChance, cureDice, cureOdds, cureResult, cureTotals } from '../cure-disease';
import { D100 } from '../skill-roll';
import { gradeResult } from './_grades';

export default defineCalculator({
  title: 'Cure Disease',
  summary: 'The odds of drawing out a disease spirit, or the bonus to a patient who has none.',
  aliases: ['heal disease', 'extract disease spirit', 'cure odds', 'laying on hands'],
  rule: 'shaman/cure-disease',
  inputs: {
    mp: whole({ label: 'MP spent', lasts: 'target', hint: '1 magic point a level at most', min: 1, max: 100 }),
    pow: optional(
      whole({ label: 'Spirit’s POW', lasts: 'target', hint: 'Blank if there is no spirit', min: 1, max: 500 }),
    ),
    faces: faces({ label: 'Cure dice', hint: 'A d6 for each MP', standIn: 'total' }),
    total: totalInput({ min: 1, max: 600 }),
    roll: optional(rollTotal({ label: 'Resistance roll (d100)', answers: 'faces', dice: D100 })),
  },
  results: ['bonus', 'odds', 'chance', 'result', 'total'],
  example: { mp: '3', pow: '14' },
  answer(form) {
    const mp = form.need('mp')?.mp;
    const dice = mp === undefined ? undefined : cureDice(mp);
    const total = readTotal(form, dice && summed(dice))?.total;

    const pow = form.peek('pow');
    const noSpirit = pow === undefined && !form.fields.pow.error;
    form.onlyIf(!noSpirit, 'roll');
    const roll = form.peek('roll');
    const cure = mp && pow ? cureOdds({ mp, pow }) : undefined;
    const contest = total && pow ? cureChance({ total, pow }) : undefined;
    const outcome = contest && roll ? cureResult({ chance: contest.chance, roll }) : undefined;
    const bonus = noSpirit && total ? cureBonus({ total }) : undefined;

    return {
      results: [
        noSpirit &&
          figure('bonus', 'Patient gains', bonus?.bonus, { main: true, unit: '%', note: 'on their next roll' }),
        odds('odds', 'Odds of a cure', cure?.odds, { main: !noSpirit }),
        !noSpirit && figure('chance', 'Roll to make', contest?.chance, { main: true, unit: '%' }),
        !noSpirit && gradeResult(outcome && (outcome.cured ? 'success' : 'failure')),
        figure('total', 'Dice total', total),
      ],
      worked: [cure, contest, outcome, bonus],
      charts: () => [dice && spreadChart(`Odds of each total on ${mp}d6`, cureTotals(dice.count), [total])],
    };
  },
});
