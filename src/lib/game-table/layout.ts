import { newId } from '../journal/entries';
import { trimmedParametersOf } from '../share/pasted-query';
import type { Pin } from './table';

/** What a pin shows, as a layout's link names it: `calculator:<name>`, `rule:<id>` or `table:<id>`. */
export const keyOf = ({ kind, ref }: Pick<Pin, 'kind' | 'ref'>) => `${kind}:${ref}`;

export function newPin(key: string): Pin {
  const [kind, ref = ''] = key.split(':');
  return { id: newId(), kind: kind === 'rule' || kind === 'table' ? kind : 'calculator', ref, values: {} };
}

/** A layout link lists the pins in order. It never includes the reader's inputs. */
export const layoutQuery = (keys: readonly string[]) => `?pins=${keys.join(',')}`;

export function readLayout(query: string): string[] {
  return (new Map(trimmedParametersOf(query)).get('pins') ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
}

export const hasInputs = ({ values }: Pin) => Object.values(values).some(Boolean);

/** Returns the layout's pins that are not on the screen yet or that have inputs. */
export const pinsToAdd = (own: readonly Pin[], layout: readonly Pin[]) =>
  layout.filter((pin) => hasInputs(pin) || !own.some((each) => keyOf(each) === keyOf(pin)));
