import { useEffect, useState } from 'preact/hooks';
import { href } from '../../../browser/address/links';
import { keyOf } from '../../../lib/game-table/layout';
import { changeTable, changeTableUndoably, watchTable } from '../../../browser/store/table';
import { pinning, removePin } from '../../../lib/game-table/changes';
import { type Pin } from '../../../lib/game-table/table';

export interface PinOffer {
  label: string;
  pin: Pin;
}

/** A calculator can be pinned many times, but a rule or a table only once. */
const isSame = (a: Pin, b: Pin) => a.id === b.id || (a.kind !== 'calculator' && keyOf(a) === keyOf(b));

/** Renders a button for each offer, which toggles its pin. */
export function PinButtons({ offers }: { offers: readonly PinOffer[] }) {
  const [pins, setPins] = useState<readonly Pin[]>([]);
  useEffect(() => watchTable((table) => setPins(table.pins)), []);

  const add = (pin: Pin) =>
    changeTable((table) =>
      pinning(`Pinned ${keyOf(pin)}`, table.pins, table.pins.some((each) => isSame(each, pin)) ? [] : [pin]),
    );
  const remove = (pin: Pin) => changeTableUndoably(() => ({ text: 'Unpinned.', effects: [removePin(pin)] }));
  return (
    <div class="dialog-group" role="group" aria-label="Pin to the GM screen">
      <p class="label">
        Pin to the <a href={href('/screen/')}>GM screen</a>
      </p>
      {offers.map(({ label, pin }) => {
        const pinned = pins.find((each) => isSame(each, pin));
        return (
          <button
            class={pinned ? 'button primary' : 'button'}
            aria-pressed={Boolean(pinned)}
            onClick={() => (pinned ? remove(pinned) : add(pin))}
          >
            <span aria-hidden="true">{pinned ? '✓' : '+'}</span> {label}
          </button>
        );
      })}
    </div>
  );
}
