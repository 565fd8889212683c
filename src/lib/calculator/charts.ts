import { formatOdds, formatRange } from '../text/format';

export interface Chart {
  title: string;
  /** Rows suit a few named outcomes; columns suit a range of numbers. */
  shape: 'rows' | 'columns';
  points: { label: string; size: number; text: string; marked?: boolean }[];
}

/** What a chart needs of a distribution. */
interface Spread {
  min: number;
  max: number;
  /** The distance between possible totals, where it is not 1. */
  step?: number;
  between(low: number, high: number): number;
}

function chartOdds(odds: number): string {
  const text = formatOdds(odds);
  if (text === '0.0%' && odds > 0) return '<0.1%';
  return text === '100.0%' && odds < 1 ? '>99.9%' : text;
}

/** The odds of a few named outcomes. */
export function oddsChart(
  title: string,
  outcomes: readonly { label: string; odds: number; marked?: boolean }[],
): Chart {
  const points = outcomes.map(({ label, odds, marked }) => ({ label, size: odds, text: chartOdds(odds), marked }));
  return { title, shape: 'rows', points };
}

/** Enough for a d100, and for the successes of 50 dice. */
const MOST_COLUMNS = 101;

/** The odds of each total, in equal bands when there are many. The last argument marks one total, or a range. */
export function spreadChart(
  title: string,
  spread: Spread,
  [from = NaN, to = from]: (number | undefined)[] = [],
): Chart {
  const { min, max, step = 1 } = spread;
  const totals = (max - min) / step + 1;
  const width = Math.ceil(totals / MOST_COLUMNS);
  const bands = Array.from({ length: Math.ceil(totals / width) }, (_, band) => {
    const low = min + band * width * step;
    const high = Math.min(low + (width - 1) * step, max);
    return { label: formatRange(low, high), odds: spread.between(low, high), marked: from <= high && low <= to };
  });
  return { ...oddsChart(width > 1 ? `${title}, in bands of ${width}` : title, bands), shape: 'columns' };
}
