import { useEffect, useState } from 'preact/hooks';
import { href } from '../../addresses';
import { without } from '../../browser/store/edits';
import type { Pin } from '../../browser/store/format';
import { keyOf } from '../../browser/store/layout';
import { save } from '../../browser/store/save';
import { watchStore } from '../../browser/store/store';
import { saveUndoably } from '../../browser/store/undo';

export interface PinOffer {
  label: string;
  pin: Pin;
}

/** A calculator can be pinned many times over, a rule or a table once. */
const isSame = (a: Pin, b: Pin) => a.id === b.id || (a.kind !== 'calculator' && keyOf(a) === keyOf(b));

/** A button for each offer, which pins it, and unpins it once it shows as pinned. */
export function PinButtons({ offers }: { offers: readonly PinOffer[] }) {
  const [pins, setPins] = useState<Pin[]>([]);
  useEffect(() => watchStore(({ data }) => setPins(data?.pins ?? [])), []);

  const add = (pin: Pin) =>
    save((data) => (data.pins.some((each) => isSame(each, pin)) ? data : { ...data, pins: [...data.pins, pin] }));
  const remove = ({ id }: Pin) => saveUndoably('Unpinned.', (data) => without(data, 'pins', id));
  return (
    <div class="sheet-group" role="group" aria-label="Pin to the GM screen">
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
