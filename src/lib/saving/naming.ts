import { LONGEST_NAME, TABLE } from '../game-table/table';

const listIn = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

/** The last name that can be made out in a journal that cannot be replayed. Any part of it may be anything. */
export function nameInDamaged(journal: unknown): string {
  const { entries, system } = Object(journal);
  const effects = listIn(entries).flatMap((entry) => listIn(Object(entry).effects).map(Object));
  const name = effects.findLast((effect) => effect.do === 'set' && typeof effect.values?.name === 'string')?.values
    .name;
  return name?.slice(0, LONGEST_NAME) ?? (system === TABLE ? 'A table' : 'A character');
}
