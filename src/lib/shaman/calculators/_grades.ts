import { type Chart, oddsChart, optional, type Result, textResult, whole } from '../../calculator';
import { formatBand, type Grade, gradeBands, type GradeLimits, GRADES, GREATEST_CHANCE, succeeds } from '../skill-roll';

export const WANTED_CHANCE = optional(
  whole({
    label: 'Chance wanted %',
    lasts: 'character',
    hint: '96–00 always fails',
    min: 1,
    max: GREATEST_CHANCE,
    percent: true,
  }),
);

export function gradeResult(grade: Grade | undefined, note?: string): Result {
  const tone = grade && (succeeds(grade) ? 'good' : 'bad');
  return textResult('result', 'Result', grade && GRADES[grade], { main: true, tone, note });
}

export function gradeChart(limits: GradeLimits, rolled: Grade | undefined): Chart {
  return oddsChart(
    'Odds of each result',
    gradeBands(limits).map((band) => ({
      label: `${GRADES[band.grade]} ${formatBand(band)}`,
      odds: band.odds,
      marked: band.grade === rolled,
    })),
  );
}
