import { formatNumber } from '../format';
import type { Step, Worked } from '../working';

/** The enemy's MP that each MP spent hides the shaman from. */
export const MASKED_PER_MP = 10;
const RULE = 'shaman/hide-soul';

/** The most MP that a spirit can have and not see the shaman. Each point of a sensing spell cancels one MP spent. */
export function soulMask({ mp, sense = 0 }: { mp: number; sense?: number }): Worked & { masks: number } {
  const left = Math.max(0, mp - sense);
  const masks = left * MASKED_PER_MP;
  const working: Step[] = [
    { text: `Masks ${left} × ${MASKED_PER_MP}`, value: `${formatNumber(masks)} MP`, rule: RULE },
  ];
  if (sense > 0) {
    const text = `${mp} MP spent − ${sense} for the sensing spell${sense > mp ? ', held to 0' : ''}`;
    working.unshift({ text, value: `${left} MP`, rule: RULE });
  }
  return { masks, working };
}

/** Each enemy is weighed alone: their MP never add up. */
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
