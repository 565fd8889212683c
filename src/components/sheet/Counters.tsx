import { formatNumber } from '../../lib/text/format';
import { visibleCounters } from '../../lib/play/sheet';
import type { PlaySystem } from '../../lib/play/system';
import type { ViewProps } from './view';

export const recountMove = (counter: string) => ({ action: 'recount', values: { counter } });

/** Renders each counter as a large button that opens a dialog to change its value. */
export function Counters({ system, sheet, go }: ViewProps & { system: PlaySystem }) {
  return (
    <>
      {visibleCounters(system, sheet).map(({ name, label, value, total, minor }) => {
        const [whole, fraction] = formatNumber(value).split('.');
        return (
          <button
            key={name}
            type="button"
            class={`counter${minor ? ' minor' : ''}${value < 0 ? ' bad' : ''}`}
            onClick={() => go(recountMove(name))}
          >
            <span class="label">{label}</span>
            <span key={`${value} ${total}`}>
              <b>
                {whole}
                {fraction && <small>.{fraction}</small>}
              </b>
              {total !== undefined && (
                <span class="hint">
                  {value > total ? ' above ' : ' of '}
                  {formatNumber(total)}
                </span>
              )}
            </span>
            {total ? (
              <svg class="gauge" aria-hidden="true">
                <rect width={`${100 * Math.min(1, Math.max(0, value / total))}%`} height="100%" />
              </svg>
            ) : null}
          </button>
        );
      })}
    </>
  );
}
