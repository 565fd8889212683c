// An elemental's truce and service, as they count down.
import { formatCount } from '../../text/format';
import { formatHour } from '../../play/journal';
import type { Sheet } from '../../play/sheet';
import type { Summoned } from './system';

export interface Term {
  /** "3 days left, to day 8", "ends tomorrow at 08:00", "over". */
  text: string;
  isOver: boolean;
}

type Now = Pick<Sheet, 'day' | 'hour'>;

/** A day and a night end at the hour when they began. With no hour, the truce lasts out its last day. */
export function truceOf({ truce, 'truce-hour': until }: Summoned, { day, hour }: Now): Term | undefined {
  if (truce === undefined) return undefined;
  if (day > truce || (day === truce && hour >= (until ?? Infinity))) return { text: 'over', isOver: true };
  const when = ['today', 'tomorrow'][truce - day] ?? `on day ${truce}`;
  return { text: `ends ${when}${until === undefined ? '' : ` at ${formatHour(until)}`}`, isOver: false };
}

export function serviceOf({ service }: Summoned, { day }: Now): Term | undefined {
  if (service === undefined) return undefined;
  if (day > service) return { text: `ended on day ${service}`, isOver: true };
  const text = day === service ? 'ends today' : `${formatCount(service - day, 'day')} left, to day ${service}`;
  return { text, isOver: false };
}
