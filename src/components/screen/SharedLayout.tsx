import { MOST_PINS, type Pin, type Stored } from '../../browser/store/format';
import { newPin, withLayout } from '../../browser/store/layout';
import { saveUndoably } from '../../browser/store/undo';
import { formatCount } from '../../lib/format';
import type { Catalogue } from './pinnable';

export interface Layout {
  pins: Pin[];
  /** Why some or all of the link is not shown. */
  refusal?: string;
}

export function openLayout(keys: readonly string[], { pinnables }: Catalogue): Layout | undefined {
  if (keys.length === 0) return undefined;
  if (keys.length > MOST_PINS) return { pins: [], refusal: `A screen holds at most ${MOST_PINS} pins.` };
  const unknown = keys.filter((key) => !Object.hasOwn(pinnables, key));
  return {
    pins: keys.filter((key) => !unknown.includes(key)).map(newPin),
    refusal: unknown.length > 0 ? `Left out, as the site has no such thing: ${unknown.join(', ')}` : undefined,
  };
}

interface Props {
  layout: Layout;
  /** How many pins the reader has. */
  own: number;
  onLeave(): void;
}

/** Asks what to do with a layout from a link. Until then it can be used, but nothing of it is saved. */
export function SharedLayout({ layout: { pins, refusal }, own, onLeave }: Props) {
  const button = (label: string, done: string, change: (data: Stored) => Stored) => (
    <button class="button" onClick={() => saveUndoably(done, change, onLeave)}>
      {label}
    </button>
  );
  return (
    <div class="shared-layout">
      <p>
        <b>A layout of {formatCount(pins.length, 'pin')}, not saved.</b>{' '}
        {own > 0 && `Your own screen of ${formatCount(own, 'pin')} is untouched. `}
        {refusal}
      </p>
      <div class="buttons">
        {pins.length > 0 &&
          button(own > 0 ? 'Add to mine' : 'Keep it', 'Added the layout.', (data) => withLayout(data, pins))}
        {pins.length > 0 && own > 0 && button('Replace mine', 'Replaced your pins.', (data) => ({ ...data, pins }))}
        <button class="button quiet" onClick={onLeave}>
          Back to mine
        </button>
      </div>
    </div>
  );
}
