import { choice } from '../../calculator';
import type { Plan } from '../../play/action';
import type { Effect } from '../../journal/effects';
import type { ShamanSheet } from './sheet';

type Source = 'fetch' | 'self';

export const MP_SOURCE = choice<Source>({
  label: 'Whose MP',
  lasts: 'character',
  options: { fetch: 'The fetch’s', self: 'Own' },
  default: 'fetch',
});

const COUNTERS = { fetch: 'fetch', self: 'mp' } as const;

/** Adjusts counters. Zero changes are omitted, because a counter follows its trait only until it is first changed. */
export const adjustCounters = (changes: Record<string, number>): Effect => ({
  do: 'adjust',
  values: Object.fromEntries(Object.entries(changes).filter(([, change]) => change !== 0)),
});

export const spendMp = (from: Source, mp: number) => adjustCounters({ [COUNTERS[from]]: -mp });

/** The remedy for too few MP: use the other pool if it has enough, or else spend what is left in this one. */
export function lowMpRemedy(sheet: ShamanSheet, from: Source, mp: number): Plan['cheaper'] {
  const other = from === 'fetch' ? 'self' : 'fetch';
  if (sheet[COUNTERS[other]] >= mp) {
    return { label: other === 'self' ? 'Spend your own MP' : 'Spend the fetch’s MP', values: { from: other } };
  }
  const left = Math.max(0, sheet[COUNTERS[from]]);
  return { label: `Spend ${left} MP`, values: { mp: String(left) } };
}
