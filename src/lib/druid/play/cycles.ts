// A Cycle is stored as the id of one of the four standard Cycles, or as the name of a Cult's own.
import type { Input } from '../../calculator/input';
import { nameInput } from '../../play/inputs';
import { tidy } from '../../text/typing';
import { type Cycle, CYCLES } from '../cycles';
import type { DruidSheet } from './system';

export const MISTLETOE: Cycle = 'druid';

export const standardCycle = (cycle = '') => (Object.hasOwn(CYCLES, cycle) ? CYCLES[cycle as Cycle] : undefined);
export const cycleName = (cycle = 'unnamed') => standardCycle(cycle)?.name ?? cycle;
export const plantOf = (cycle?: string) => standardCycle(cycle)?.medium ?? `${cycleName(cycle)} medium`;

export const cyclesOf = ({ spells, media }: DruidSheet) => [...spells, ...media].map(({ cycle }) => cycle);

/** A text input that suggests the standard Cycles and the `known` ones. It also accepts the name of a Cycle's plant. */
export function cycleInput(known: readonly (string | undefined)[] = [], label: (cycle: string) => string = cycleName) {
  const input = nameInput({ label: 'Cycle', lasts: 'target', hint: 'Or type a Cult’s own' });
  const cycles = new Set([...Object.keys(CYCLES), ...known.filter((cycle) => cycle !== undefined)]);
  const options = [...cycles].map((value) => ({ value, label: label(value) }));
  return {
    ...input,
    control: { kind: 'text', keyboard: 'text', wide: true, options },
    parse(text) {
      const typed = tidy(text)
        .replace(/ cycle$/, '')
        .replace(/^druidic$/, 'druid');
      const value = [...cycles].find((cycle) => [cycle, plantOf(cycle)].map(tidy).includes(typed));
      return value ? { value } : input.parse(text);
    },
  } satisfies Input<string>;
}
