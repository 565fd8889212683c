import { MOST_PINS, type Pin } from '../../lib/game-table/table';
import { hasInputs, newPin, pinsToAdd } from '../../lib/game-table/layout';
import { showToast } from '../../browser/ui/toast';
import { formatCount } from '../../lib/text/format';
import type { Catalogue } from './pinnable';
import { changeTableUndoably } from '../../browser/store/table';
import { pinning, removePin } from '../../lib/game-table/changes';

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

export function addLayout(pins: readonly Pin[], onSaved?: () => void): Promise<boolean> {
  return changeTableUndoably((table) => {
    const added = pinsToAdd(table.pins, pins);
    return pinning(
      added.length > 0 ? `Added ${formatCount(added.length, 'pin')}.` : 'Your screen already has all of these.',
      table.pins,
      added,
    );
  }, onSaved);
}

function replacePins(pins: readonly Pin[], onSaved: () => void): Promise<boolean> {
  return changeTableUndoably((table) => {
    const adding = pinning('Replaced your pins.', [], pins);
    return 'impossible' in adding ? adding : { ...adding, effects: [...table.pins.map(removePin), ...adding.effects] };
  }, onSaved);
}

interface Props {
  layout: Layout;
  /** How many pins the reader has. */
  own: number;
  onShow(layout?: Layout): void;
}

/** Asks whether to save a layout opened from a link. Until then the layout works, but is not stored. */
export function SharedLayout({ layout, own, onShow }: Props) {
  const { pins, refusal } = layout;
  const leave = () => onShow();
  const replace = () => replacePins(pins, leave);
  const goBack = () => {
    leave();
    const undo = { label: 'Undo', run: () => onShow(layout), takesFocus: true };
    if (pins.some(hasInputs)) showToast('Left the layout, and what you typed in it.', undo);
  };
  return (
    <div class="shared-layout" data-once>
      <p>
        <b>A layout of {formatCount(pins.length, 'pin')}, not saved.</b>{' '}
        {own > 0 && `Your own screen of ${formatCount(own, 'pin')} is untouched. `}
        {refusal}
      </p>
      <div class="buttons">
        {pins.length > 0 && (
          <button class="button" onClick={() => addLayout(pins, leave)}>
            {own > 0 ? 'Add to mine' : 'Keep it'}
          </button>
        )}
        {pins.length > 0 && own > 0 && (
          <button class="button" onClick={replace}>
            Replace mine
          </button>
        )}
        <button class="button quiet" onClick={goBack}>
          Back to mine
        </button>
      </div>
    </div>
  );
}
