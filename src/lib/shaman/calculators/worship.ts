import { defineCalculator, figure, odds, optional, rollTotal, whole } from '../../calculator';
import { D100, succeeds } from '../skill-roll';
import { outsiderOdds, worship, worshipLimits, worshipOdds } from '../worship';
import { gradeChart, gradeResult } from './_grades';

export default defineCalculator({
  title: 'Spirit cult worship',
  summary: 'Whether a worship ceremony succeeds, the POW that the spirit appears with, and an outsider’s risk.',
  aliases: ['worship roll', 'worship ceremony', 'congregation size', 'outsider noticed'],
  rule: 'shaman/worship-ceremonies',
  inputs: {
    worshippers: whole({
      label: 'Worshippers',
      lasts: 'target',
      hint: 'Not counting taboo-breakers',
      min: 0,
      max: 10_000,
    }),
    outsider: optional(
      whole({ label: 'Outsider’s POW', lasts: 'target', hint: 'If one is watching', min: 1, max: 200 }),
    ),
    roll: optional(rollTotal({ label: 'Roll (d100)', dice: D100 })),
  },
  results: ['odds', 'result', 'pow', 'noticed'],
  example: { worshippers: '40' },
  answer(form) {
    const congregation = form.need('worshippers');
    const chance = congregation && worshipOdds(congregation);
    const [roll, pow] = [form.peek('roll'), form.peek('outsider')];
    const ceremony = congregation && roll ? worship({ ...congregation, roll }) : undefined;
    const noticed = pow ? outsiderOdds({ pow }) : undefined;
    return {
      results: [
        odds('odds', 'Odds', chance?.odds, { main: true }),
        gradeResult(ceremony?.grade),
        figure('pow', 'Spirit’s POW', ceremony?.pow, { main: true }),
        noticed && odds('noticed', 'Outsider noticed', noticed.odds, { note: 'if the worship succeeds' }),
      ],
      worked: [chance, ceremony, noticed],
      charts: () => [congregation && gradeChart(worshipLimits(congregation.worshippers), ceremony?.grade)],
      leads: [
        ceremony && succeeds(ceremony.grade) && { label: 'Gain its Rune spells', rule: 'shaman/spirit-cult-magic' },
      ],
    };
  },
});
