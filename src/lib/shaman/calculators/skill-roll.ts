import { defineCalculator, figure, odds, optional, rollTotal, whole } from '../../calculator';
import { CEREMONY_BONUS, ceremonyNeeded, skillChance } from '../ceremony';
import { D100, gradeLimits, skillRoll } from '../skill-roll';
import { gradeChart, gradeResult, WANTED_CHANCE } from './_grades';

export default defineCalculator({
  title: 'Skill roll',
  summary: 'Any d100 skill roll: its chance with Ceremony, its five bands from critical to fumble, and its result.',
  aliases: [
    'roll a skill',
    'skill check',
    'casting roll',
    'summon roll',
    'spirit lore roll',
    'is this a critical',
    'ceremony calculator',
  ],
  rule: 'shaman/skill-rolls',
  inputs: {
    skill: whole({ label: 'Skill %', lasts: 'character', min: 0, max: 500, percent: true }),
    ceremony: whole({
      label: 'Ceremony',
      lasts: 'attempt',
      hint: `+${CEREMONY_BONUS}% a round, or an hour for a ritual`,
      min: 0,
      max: 100,
      default: '0',
    }),
    bonus: whole({ label: 'Other bonus %', lasts: 'attempt', min: -500, max: 500, percent: true, default: '0' }),
    roll: optional(rollTotal({ label: 'Roll (d100)', dice: D100 })),
    wanted: WANTED_CHANCE,
  },
  folds: [{ title: 'Ceremony needed', inputs: ['wanted'] }],
  results: ['chance', 'odds', 'result', 'ceremony-needed'],
  example: { skill: '55' },
  answer(form) {
    const given = form.need('skill', 'ceremony', 'bonus');
    const attempt = given && skillChance(given);
    const [roll, wanted] = [form.peek('roll'), form.peek('wanted')];
    const rolled = attempt && roll ? skillRoll({ chance: attempt.chance, roll }) : undefined;
    const needed = given && wanted ? ceremonyNeeded({ ...given, wanted }) : undefined;
    return {
      results: [
        figure('chance', 'Chance', attempt?.chance, { main: true, unit: '%' }),
        gradeResult(rolled?.grade),
        odds('odds', 'Odds of success', attempt?.odds),
        wanted !== undefined &&
          figure('ceremony-needed', `Ceremony for ${wanted}%`, needed?.ceremony, { note: 'rounds, or hours' }),
      ],
      worked: [attempt, rolled, needed],
      charts: () => [attempt && gradeChart(gradeLimits(attempt.chance), rolled?.grade)],
    };
  },
});
