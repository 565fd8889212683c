import { formatCount, formatNumber } from '../text/format';
import type { Worked } from '../rules/working';

/** The learning slots (LL) used by one spell and by one Command. */
export const LL_COST = { spell: 1, command: 2 } as const;
export const LL_PER_PENALTY = 2;

const rule = 'druid/overlearning';

export interface Repertoire {
  spells: number;
  commands?: number;
}

export function slotsUsed({ spells, commands = 0 }: Repertoire): Worked & { used: number } {
  const used = spells * LL_COST.spell + commands * LL_COST.command;
  const text = `LL used: ${formatCount(spells, 'spell')} + ${LL_COST.command} × ${formatCount(commands, 'Command')}`;
  return { used, working: [{ text, value: formatNumber(used), rule }] };
}

/** The minus (0 or negative) on every spell: 1 for each 2 LL over capacity, or part of 2. */
export function overlearnPenalty(excess: number): number {
  return 0 - Math.ceil(excess / LL_PER_PENALTY);
}

export interface Overlearning extends Worked {
  used: number;
  excess: number;
  /** 0 or negative. Unfilled slots give no bonus. */
  penalty: number;
  /** How many more LL can be learnt before the penalty grows. */
  room: number;
}

export function overlearning({ capacity, ...repertoire }: Repertoire & { capacity: number }): Overlearning {
  const { used, working } = slotsUsed(repertoire);
  const excess = Math.max(0, used - capacity);
  const penalty = overlearnPenalty(excess);
  const room = capacity - penalty * LL_PER_PENALTY - used;
  if (excess === 0) {
    working.push({ text: `Within a capacity of ${capacity}: no penalty, and no bonus`, value: '0', rule });
  } else {
    working.push(
      { text: `LL over capacity: ${used} − ${capacity}`, value: formatNumber(excess), rule },
      { text: `Penalty: ${excess} ÷ ${LL_PER_PENALTY}, rounded up`, value: formatNumber(penalty), rule },
    );
  }
  return { used, excess, penalty, room, working };
}
