import { LONGEST_NAME } from '../game-table/cards';
import { TABLE } from '../game-table/table';

const listIn = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

/** Finds the last name set in a damaged journal. No part of the data can be assumed to have the right type. */
export function nameInDamaged(journal: unknown): string {
  const { entries, system } = Object(journal);
  const effects = listIn(entries).flatMap((entry) => listIn(Object(entry).effects).map(Object));
  const name = effects.findLast((effect) => effect.do === 'set' && typeof effect.values?.name === 'string')?.values
    .name;
  return name?.slice(0, LONGEST_NAME) ?? (system === TABLE ? 'A table' : 'A character');
}
