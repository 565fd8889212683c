// The time left on an elemental's truce and service.
import { formatCount } from '../../text/format';
import { formatHour } from '../../play/journal';
import type { Sheet } from '../../play/sheet';
import type { Summoned } from './system';
import type { Maybe } from '../../calculator/answer';
import type { OverviewItem } from '../../play/system';

export interface Term {
  /** For example "3 days left, to day 8", "ends tomorrow at 08:00" or "over". */
  text: string;
  isOver: boolean;
}

type Now = Pick<Sheet, 'day' | 'hour'>;

/** The truce ends on its last day at the hour when it began. If no hour is stored, it lasts until that day ends. */
export function truceOf({ truce, 'truce-hour': until }: Summoned, { day, hour }: Now): Term | undefined {
  if (truce === undefined) return undefined;
  if (day > truce || (day === truce && hour >= (until ?? Infinity))) return { text: 'over', isOver: true };
  const when = ['today', 'tomorrow'][truce - day] ?? `on day ${truce}`;
  return { text: `ends ${when}${until === undefined ? '' : ` at ${formatHour(until)}`}`, isOver: false };
}

/** True for the first 24 hours after the truce ends. */
export const truceJustEnded = (being: Summoned, { day, hour }: Now) =>
  Boolean(truceOf(being, { day, hour })?.isOver && !truceOf(being, { day: day - 1, hour })?.isOver);

export function serviceOf({ service }: Summoned, { day }: Now): Term | undefined {
  if (service === undefined) return undefined;
  if (day > service) return { text: `ended on day ${service}`, isOver: true };
  const text = day === service ? 'ends today' : `${formatCount(service - day, 'day')} left, to day ${service}`;
  return { text, isOver: false };
}

/** The truce and the service of a being, while each lasts. */
export function termsInForce(being: Summoned, now: Now): Maybe<OverviewItem>[] {
  const { name, truce = 0, service = 0 } = being;
  return [
    truceOf(being, now)?.isOver === false && {
      text: `Truce with ${name}`,
      due: { day: truce, hour: being['truce-hour'] },
    },
    serviceOf(being, now)?.isOver === false && { text: `Service of ${name}`, due: { day: service } },
  ];
}
