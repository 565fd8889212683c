// The price of the next level depends on the order of all levels and taboos, which are stored in separate lists.
import { numberOf } from '../../journal/amounts';
import { itemsOf, type State, type StoredItem } from '../../journal/state';
import { abilityCost } from '../ability-cost';
import { MOST_LEVELS, type ShamanSheet } from './sheet';

const rungsOf = (item?: StoredItem) =>
  String(item?.rungs ?? '')
    .match(/\d+/g)
    ?.map(Number) ?? [];

/**
 * Derives `rungs` for an ability or a taboo: the value of `itemChanges` when each of its levels was gained. Levels
 * count the same whether bought or entered by hand, and an undone or removed level no longer affects the price.
 */
export function deriveLevelOrder(item: StoredItem, before: StoredItem | undefined, { itemChanges }: State) {
  const levels = Math.max(0, Math.min(numberOf(item.level ?? 1), MOST_LEVELS));
  const existing = rungsOf(before);
  return { rungs: Array.from({ length: levels }, (_, level) => existing[level] ?? itemChanges).join(' ') };
}

export function nextLevelPrice({ taboos }: ShamanSheet, state: State): Pick<ShamanSheet, 'steps' | 'next'> {
  const rungs = (list: string, step: 'level' | 'taboo') =>
    itemsOf(state, list).flatMap((item) => rungsOf(item).map((when) => ({ when, step })));
  const steps = [...rungs('abilities', 'level'), ...rungs('taboos', 'taboo')]
    .toSorted((a, b) => a.when - b.when)
    .map(({ step }) => step);
  return { steps, next: abilityCost({ steps, afterTaboo: taboos.map((taboo) => taboo['after-taboo']) }).next };
}
