import { type Chart, oddsChart, type Result, textResult } from '../../calculator';
import { formatBand, type Grade, gradeBands, type GradeLimits, GRADES, succeeds } from '../skill-roll';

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
