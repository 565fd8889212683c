import type Fraction from 'fraction.js';
import type { Step, Worked } from '../rules/working';
import { type Cycle, CYCLES } from './cycles';
import { type Exact, exact, formatExact, formatRatio, greater, lesser } from './exact';

const HOURS_PER_SPELL_LEVEL = 8;
export const FEWEST_HOURS = 1;
export const SCROLL_EXTRA_PERCENT = 10;

const rule = 'druid/learning-spells';

/** The average learning time (ULT) of a spell of this level. Each spell's Specification gives its own. */
export const averageLearningHours = (level: number) => HOURS_PER_SPELL_LEVEL * level;

/** The hours that learning takes, from the spell's ULT. A scroll in place of a tutor takes longer. */
export function learningTime({ ult, scroll }: { ult: Exact; scroll?: boolean }): Worked & { hours: Fraction } {
  const taught = greater(ult, FEWEST_HOURS);
  const hours = scroll ? taught.mul(100 + SCROLL_EXTRA_PERCENT, 100) : taught;
  const working: Step[] = [{ text: 'Learning time with a tutor', value: `${formatExact(taught)} h`, rule }];
  if (scroll) {
    const text = `From a scroll: ${formatExact(taught)} + ${SCROLL_EXTRA_PERCENT}%`;
    working.push({ text, value: `${formatExact(hours)} h`, rule });
  }
  return { hours, working };
}

/** The ratio applied to the Throws of a spell that is only partly learnt. */
export function learntRatio({ studied, hours }: { studied: Exact; hours: Exact }): Worked & { ratio: Fraction } {
  const ratio = lesser(exact(studied).div(exact(hours)), 1);
  const text = `Ratio on its Throws: ${formatExact(studied)} of ${formatExact(hours)} h`;
  return { ratio, working: [{ text, value: `× ${formatRatio(ratio)}`, rule }] };
}

/** The Cycles whose Command a druid may learn: those whose Spell Level the DrL has reached. */
export function learnableCommands(drl: Exact): Cycle[] {
  return (Object.keys(CYCLES) as Cycle[]).filter((cycle) => exact(drl).gte(CYCLES[cycle].command.level));
}
