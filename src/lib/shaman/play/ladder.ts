// The price of the next level depends on the order of all levels and taboos, which two lists alone do not hold.
import { numberOf } from '../../journal/amounts';
import { itemsOf, type State } from '../../journal/state';
import { abilityCost } from '../ability-cost';
import { MOST_LEVELS, type ShamanSheet } from './sheet';

const rungsOf = ({ values }: State) => String(values.ladder ?? '').match(/\S+/g) ?? [];

/**
 * An item's id for each level and taboo, oldest first. It follows the lists after every entry, so a level counts alike
 * whether it was bought or written in, and one that is undone or removed leaves no trace.
 */
export function ladderOf(state: State): string {
  const unplaced = new Map([
    ...itemsOf(state, 'abilities').map(({ id, level }) => [id, Math.min(numberOf(level ?? 1), MOST_LEVELS)] as const),
    ...itemsOf(state, 'taboos').map(({ id }) => [id, 1] as const),
  ]);
  const kept = rungsOf(state).filter((id) => {
    const count = unplaced.get(id) ?? 0;
    unplaced.set(id, count - 1);
    return count > 0;
  });
  const added = [...unplaced].flatMap(([id, count]) => Array.from({ length: count }, () => id));
  return [...kept, ...added].join(' ');
}

export function priceOf({ taboos }: ShamanSheet, state: State): Pick<ShamanSheet, 'steps' | 'next'> {
  const steps = rungsOf(state).map((rung) => (taboos.some(({ id }) => id === rung) ? 'taboo' : 'level'));
  return { steps, next: abilityCost({ steps, afterTaboo: taboos.map((taboo) => taboo['after-taboo']) }).next };
}
