import { formatNumber } from '../../lib/text/format';
import type { Actor } from '../../lib/play/action';
import { visibleCounters } from '../../lib/play/sheet';

/** "36 SP · 80 IP · day 2", after the character's name if `isNamed`. */
export function CounterLine({ system, sheet, isNamed }: Actor & { isNamed?: boolean }) {
  const counters = visibleCounters(system, sheet);
  return (
    <span key={JSON.stringify([counters, sheet.day])} class="counter-line">
      {isNamed && `${sheet.name}: `}
      {counters.map(({ value, unit }) => (
        <>
          <span class="unbroken">
            <b>{formatNumber(value)}</b> {unit}
          </span>
          {' · '}
        </>
      ))}
      <span class="unbroken">
        {counters.length > 0 ? 'day' : 'Day'} {formatNumber(sheet.day)}
      </span>
    </span>
  );
}
