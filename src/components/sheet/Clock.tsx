import { formatNumber } from '../../lib/text/format';
import { formatHour } from '../../lib/play/journal';
import { MoveButton } from './parts';
import type { ViewProps } from './view';
import { hoursToMorning } from '../../lib/journal/state';

const waitMove = (label: string, values: Record<string, string>) => ({ label, action: 'wait', values });

export function Clock({ sheet: { day, hour }, go }: ViewProps) {
  return (
    <div class="clock" role="group" aria-label="Game time">
      <button type="button" class="today" title="Pass some other time" onClick={() => go({ action: 'wait' })}>
        <b key={day}>Day {formatNumber(day)}</b> <span key={hour}>{formatHour(hour)}</span>
      </button>
      <MoveButton move={waitMove('An hour', { hours: '1' })} go={go} />
      <MoveButton move={waitMove('To morning', { hours: String(hoursToMorning(hour)) })} go={go} />
      <MoveButton move={waitMove('A week', { days: '7' })} go={go} />
    </div>
  );
}
