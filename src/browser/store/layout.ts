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
  return (new URLSearchParams(query).get('pins') ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** Adds those of a layout's pins that the screen lacks. */
export function withLayout(data: Stored, pins: readonly Pin[]): Stored {
  const pinned = new Set(data.pins.map(keyOf));
  return { ...data, pins: [...data.pins, ...pins.filter((pin) => !pinned.has(keyOf(pin)))] };
}
