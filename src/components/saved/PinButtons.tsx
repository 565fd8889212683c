import { useEffect, useState } from 'preact/hooks';
import { href } from '../../addresses';
import { without } from '../../browser/store/edits';
import type { Pin, Stored } from '../../browser/store/format';
import { keyOf } from '../../browser/store/layout';
import { save } from '../../browser/store/save';
import { watchStore } from '../../browser/store/store';

export interface PinOffer {
  label: string;
  pin: Pin;
}

/** A calculator can be pinned many times over, a rule or a table once. */
const isSame = (a: Pin, b: Pin) => a.id === b.id || (a.kind !== 'calculator' && keyOf(a) === keyOf(b));

/** A button for each offer, which pins it, and unpins it at a second tap. */
export function PinButtons({ offers }: { offers: readonly PinOffer[] }) {
  const [pins, setPins] = useState<Pin[]>([]);
  useEffect(() => watchStore(({ data }) => setPins(data?.pins ?? [])), []);

  const toggle = (pin: Pin) => (data: Stored) => {
    const pinned = data.pins.find((each) => isSame(each, pin));
    return pinned ? without(data, 'pins', pinned.id) : { ...data, pins: [...data.pins, pin] };
  };
  return (
    <div class="sheet-group" role="group" aria-label="Pin to the GM screen">
      <p class="label">
        Pin to the <a href={href('/screen/')}>GM screen</a>
      </p>
      {offers.map(({ label, pin }) => {
        const pinned = pins.some((each) => isSame(each, pin));
        return (
          <button class={pinned ? 'button primary' : 'button'} aria-pressed={pinned} onClick={() => save(toggle(pin))}>
            <span aria-hidden="true">{pinned ? '✓' : '+'}</span> {label}
          </button>
        );
      })}
    </div>
  );
}
