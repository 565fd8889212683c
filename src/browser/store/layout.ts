import { trimmedParametersOf } from '../../lib/pasted';
import { newId, type Pin, type Stored } from './format';

/** What a pin shows, as a layout's link names it: `calculator:rarity`, `rule:shaman/nodes`, `table:anima/debt`. */
export const keyOf = ({ kind, ref }: Pick<Pin, 'kind' | 'ref'>) => `${kind}:${ref}`;

/** A calculator with no values opens on its example. */
export function newPin(key: string): Pin {
  const [kind, ref = ''] = key.split(':');
  return kind === 'rule' || kind === 'table'
    ? { id: newId(), kind, ref }
    : { id: newId(), kind: 'calculator', ref, values: {} };
}

/** A layout names what is pinned, in order. What the reader has typed stays on the device. */
export const layoutQuery = (keys: readonly string[]) => `?pins=${keys.join(',')}`;

export function readLayout(query: string): string[] {
  return (new Map(trimmedParametersOf(query)).get('pins') ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
}

export const hasInputs = (pin: Pin) => 'values' in pin && Object.keys(pin.values).length > 0;

/** Adds those of a layout's pins that the screen lacks, and any that the reader has typed in. */
export function withLayout(data: Stored, pins: readonly Pin[]): Stored {
  const isThere = (pin: Pin) =>
    data.pins.some((own) => (hasInputs(pin) ? own.id === pin.id : keyOf(own) === keyOf(pin)));
  return { ...data, pins: [...data.pins, ...pins.filter((pin) => !isThere(pin))] };
}
