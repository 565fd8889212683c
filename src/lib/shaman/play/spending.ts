import { choice } from '../../calculator';
import type { Plan, Refusal } from '../../play/action';
import type { Effect } from '../../journal/effects';
import { ABILITIES, type AbilityId } from '../abilities';
import { type ShamanSheet, SOURCES } from './sheet';

type Source = keyof typeof SOURCES;

export const MP_SOURCE = choice<Source>({
  label: 'Whose MP',
  lasts: 'character',
  options: { fetch: 'The fetch’s', self: 'Own' },
  default: 'fetch',
});

/** Adjusts counters. Zero changes are omitted, because a counter follows its trait only until it is first changed. */
export const adjustCounters = (changes: Record<string, number>): Effect => ({
  do: 'adjust',
  values: Object.fromEntries(Object.entries(changes).filter(([, change]) => change !== 0)),
});

export const spendMp = (from: Source, mp: number) => adjustCounters({ [SOURCES[from].counter]: -mp });

/** Lowers a POW. The change of 0 keeps its MP as they are, even if they have never been spent. */
export const spendPow = (from: Source, points: number): Effect => ({
  do: 'adjust',
  values: { [SOURCES[from].counter]: 0, [SOURCES[from].trait]: -points },
});

/** Offers the other pool of MP, if it has enough. */
export function otherSourceRemedy(sheet: ShamanSheet, from: Source, mp: number): Plan['cheaper'] {
  const other = from === 'fetch' ? 'self' : 'fetch';
  const label = other === 'self' ? 'Spend your own MP' : 'Spend the fetch’s MP';
  return sheet[SOURCES[other].counter] >= mp ? { label, values: { from: other } } : undefined;
}

/** The remedy for too few MP: use the other pool if it has enough, or else spend what is left in this one. */
export function lowMpRemedy(sheet: ShamanSheet, from: Source, mp: number): Plan['cheaper'] {
  const left = Math.max(0, sheet[SOURCES[from].counter]);
  return otherSourceRemedy(sheet, from, mp) ?? { label: `Spend ${left} MP`, values: { mp: String(left) } };
}

export const refuseWithout = ({ name }: ShamanSheet, ability: AbilityId): Refusal => ({
  impossible: `${name} has no ${ABILITIES[ability].name}.`,
  remedy: { label: 'Gain an ability', action: 'gain' },
});
