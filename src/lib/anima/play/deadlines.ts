// When each debt falls due. A debt is identified by `total`, its number in the debt table.
import type { DaysAhead } from '../../journal/effects';
import { HOURS_A_DAY } from '../../journal/state';
import { DEBTS } from '../debts';

const WEEK = 7;
/** The hour of sunset, by the ruling `next-sunset`. */
const SUNSET = 18;

export const THANKS = 1;
export const BLOOD = 4;
export const LATER_REQUEST = 7;
export const BODY_PART = 10;
const CHAMPION = 18;

/** The number of visits that each shrine debt takes. `LATER_VISITS` describes the visits after the first. */
const VISITS: Partial<Record<number, number>> = { 9: 2, 15: 3 };
const LATER_VISITS = [
  { name: 'A gift at the shrine', text: 'Come back to the shrine, and give it something valuable.' },
  { name: 'Keeping the shrine', text: 'Come back once more, and stay as the shrine’s keeper for life.' },
];

export const visitsOf = (total = 0) => VISITS[total] ?? 1;

/** These debts are events that happen on their due day, so they are never described as late. */
export const isScheduledEvent = (total?: number) => total === LATER_REQUEST || total === CHAMPION;

/** The time from a debt's roll to its deadline. Undefined if there is none, or if it cannot be calculated. */
export function timeUntilDue(total: number, { month, year }: { month: number; year: number }): DaysAhead | undefined {
  // Adding these hours gives today before sunset, and tomorrow from sunset on.
  if (total === BLOOD) return { days: 0, hours: HOURS_A_DAY - SUNSET };
  const days = { 3: WEEK, 5: 1, 7: month, 9: WEEK, 10: WEEK, 15: WEEK, 18: year }[total];
  return days === undefined ? undefined : { days };
}

interface Stage {
  total?: number;
  visit?: number;
  part?: string;
}

const laterVisit = ({ total, visit = 1 }: Stage) => (visit <= visitsOf(total) ? LATER_VISITS[visit - 2] : undefined);

export function debtName(debt: Stage): string {
  if (debt.total === BODY_PART && debt.part) return `${debt.part === 'eye' ? 'An' : 'A'} ${debt.part}`;
  return (laterVisit(debt) ?? DEBTS[(debt.total ?? 0) - 1])?.name ?? 'A debt';
}

/** The next thing that the debt requires, and its deadline as text. */
export function debtTerms(debt: Stage): { text?: string; deadline?: string } {
  if (debt.total === BODY_PART && debt.part)
    return { text: `Remove ${debtName(debt).toLowerCase()}.`, deadline: 'Within a week' };
  return laterVisit(debt) ?? DEBTS[(debt.total ?? 0) - 1] ?? {};
}
