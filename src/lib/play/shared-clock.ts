// Passing time for a whole table, whose characters each have a clock of their own.
import { HOURS_A_DAY, hoursToMorning } from '../journal/state';
import type { OverviewItem } from './system';

export interface Clock {
  day: number;
  hour: number;
}

export const hoursAt = ({ day, hour }: Clock) => day * HOURS_A_DAY + hour;
export const clockAt = (hours: number): Clock => ({ day: Math.floor(hours / HOURS_A_DAY), hour: hours % HOURS_A_DAY });

const isNear = (a: Clock, b: Clock) => Math.abs(hoursAt(a) - hoursAt(b)) <= HOURS_A_DAY;

/** The clocks that keep the table's time: the largest group within a day of one of the `leading` clocks. */
export function inStep<T extends Clock>(clocks: readonly T[], leading = clocks): T[] {
  const near = (clock: T, among: readonly T[]) => among.filter((other) => isNear(clock, other));
  const [middle] = leading.toSorted((a, b) => near(b, leading).length - near(a, leading).length);
  return middle ? near(middle, clocks) : [];
}

export const latestOfClocks = (clocks: readonly Clock[]) => clockAt(Math.max(...clocks.map(hoursAt)));

/** The time after this many hours, counted from the latest clock. */
export const after = (clocks: readonly Clock[], hours: number) => clockAt(hoursAt(latestOfClocks(clocks)) + hours);

/** The morning that brings everyone together. If one has already slept until a morning, the others only catch up. */
export function nextMorning(clocks: readonly Clock[]): Clock {
  const { hour } = latestOfClocks(clocks);
  const latest = hoursAt(latestOfClocks(clocks));
  const isAhead = clocks.some((clock) => hoursAt(clock) < latest);
  return after(clocks, hoursToMorning(hour) % (isAhead ? HOURS_A_DAY : Infinity));
}

/** Whether time reaches or passes this item's deadline. A deadline with no hour counts on entering and on leaving its day. */
export function fallsDue({ due }: Pick<OverviewItem, 'due'>, from: Clock, to: Clock): boolean {
  if (!due) return false;
  if (due.hour === undefined) return to.day > from.day && from.day <= due.day && due.day <= to.day;
  const at = hoursAt({ day: due.day, hour: due.hour });
  return hoursAt(from) < at && at <= hoursAt(to);
}
