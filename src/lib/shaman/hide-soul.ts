import { formatNumber } from '../text/format';
import type { Step, Worked } from '../rules/working';

/** The enemy's MP that each MP spent hides the shaman from. */
export const MASKED_PER_MP = 10;
const RULE = 'shaman/hide-soul';

/**
 * The most MP that a spirit can have and not see the shaman. Each point of a sensing spell cancels one level of Hide
 * Soul, and the MP spent count only up to the levels that remain. `level` defaults to the MP spent.
 */
export function soulMask({
  mp,
  level = mp,
  sense = 0,
}: {
  mp: number;
  level?: number;
  sense?: number;
}): Worked & { masks: number } {
  const levelsLeft = Math.max(0, level - sense);
  const counted = Math.min(mp, levelsLeft);
  const masks = counted * MASKED_PER_MP;
  const working: Step[] = [
    { text: `Masks ${counted} × ${MASKED_PER_MP}`, value: `${formatNumber(masks)} MP`, rule: RULE },
  ];
  if (sense > 0) {
    const sum = `${level} − ${sense} for the sensing spell${sense > level ? ', held to 0' : ''}`;
    const text = `${mp} MP spent, up to the levels left: ${sum}`;
    working.unshift({ text, value: `${counted} MP`, rule: RULE });
  }
  return { masks, working };
}

/** Each enemy is checked separately. The MP of several enemies are never added together. */
export function hiddenFrom({ masks, enemy }: { masks: number; enemy: number }): Worked & { hidden: boolean } {
  const hidden = enemy <= masks;
  const text = `The enemy’s ${formatNumber(enemy)} MP is ${hidden ? 'within' : 'over'} ${formatNumber(masks)}`;
  return { hidden, working: [{ text, value: hidden ? 'Hidden' : 'Seen', rule: RULE }] };
}

/** The fewest MP, and so levels of Hide Soul, that hide the shaman from this enemy. */
export function mpToHide({ enemy, sense = 0 }: { enemy: number; sense?: number }): Worked & { mp: number } {
  const mp = Math.ceil(enemy / MASKED_PER_MP) + sense;
  const text = `MP to hide: ${formatNumber(enemy)} ÷ ${MASKED_PER_MP}, rounded up${sense ? `, + ${sense}` : ''}`;
  return { mp, working: [{ text, value: `${mp} MP`, rule: RULE }] };
}

/** The MP that a shaman of a known level must spend to hide. `mp` is undefined if the level is too low. */
export function mpToHideAt({
  enemy,
  level,
  sense = 0,
}: {
  enemy: number;
  level: number;
  sense?: number;
}): Worked & { mp?: number } {
  const needed = mpToHide({ enemy });
  if (needed.mp + sense <= level) return needed;
  const text = `Levels needed to hide: ${needed.mp}${sense ? ` + ${sense} for the sensing spell` : ''}`;
  return { working: [{ text, value: String(needed.mp + sense), rule: RULE }] };
}
