import { formatCount, formatNumber } from '../text/format';
import type { Step, Warning, Worked } from '../rules/working';
import { type Exact, exact, formatExact, greater } from './exact';

const ISC_DIVISOR = 10;
/** Subtracted from the Circs Mod for each SP break point and each second of IST. */
const CIRCS_PER_DISTRACTION = 0.1;
const HIGHEST_RECORDED_CIRCS = 5;

const rule = 'druid/instressing';

/** IsC, a druid's skill at instressing. It is not rounded. `chmod` is ChMod[Nt]. */
export function instressCoefficient({ drl, chmod = 0 }: { drl: Exact; chmod?: Exact }): Worked & { isc: number } {
  const isc = exact(chmod).add(exact(drl)).div(ISC_DIVISOR).valueOf();
  const text = `IsC: (ChMod ${formatExact(chmod)} + DrL ${formatExact(drl)}) ÷ ${ISC_DIVISOR}`;
  return { isc, working: [{ text, value: formatExact(isc), rule }] };
}

export interface Instressing {
  /** The subject's Inscape. */
  ic: Exact;
  isc: Exact;
  /** The place's Circs Mod, before the druid's own tiredness. */
  circs?: Exact;
  spBreaks?: number;
  /** Seconds of Interspell Time still to run. */
  ist?: Exact;
}

/** The IP from instressing one specimen: Ic × IsC × Circs Mod. */
export function instressGain({ ic, isc, circs = 1, spBreaks = 0, ist = 0 }: Instressing): Worked & { each: number } {
  const working: Step[] = [];
  const warnings: Warning[] = [];

  const distractions = exact(ist).add(spBreaks);
  const lowered = exact(circs).sub(distractions.mul(exact(CIRCS_PER_DISTRACTION)));
  const circsMod = greater(lowered, 0);
  if (distractions.gt(0)) {
    const off = `${CIRCS_PER_DISTRACTION} × (${formatCount(spBreaks, 'break point')} + ${formatExact(ist)} s IST)`;
    const text = `Circs Mod: ${formatExact(circs)} − ${off}${lowered.lt(0) ? ', never below 0' : ''}`;
    working.push({ text, value: formatExact(circsMod), rule });
  }
  if (exact(circs).gt(HIGHEST_RECORDED_CIRCS)) {
    const text = `No place on record has had a Circs Mod above ${HIGHEST_RECORDED_CIRCS}.`;
    warnings.push({ text, rule: 'druid/circumstances' });
  }
  if (exact(isc).lt(0)) {
    warnings.push({ text: 'The rules do not cover an IsC below 0. It is counted here as gaining nothing.', rule });
  }

  const skill = greater(isc, 0);
  const each = exact(ic).mul(skill).mul(circsMod).valueOf();
  const text = `IP each time: Ic ${formatExact(ic)} × IsC ${formatExact(skill)} × Circs Mod ${formatExact(circsMod)}`;
  return { each, working: [...working, { text, value: formatExact(each), rule }], warnings };
}

/** The Instress Table: the IP held just before this day's midnight, starting from 0 and gaining 1 IP a day. */
export const instressMultiplier = (day: number) => 2 - 2 ** (1 - day);

export interface InstressTotal extends Worked {
  daily: number;
  /** The IP held just before midnight on the last day. */
  total: number;
  /** The limit that the total approaches as the days go on. */
  ceiling: number;
}

/** The IP built up from 0 by the same instressing every day, with no casting and a halving each midnight. */
export function instressTotal({ each, times, days }: { each: Exact; times: number; days: number }): InstressTotal {
  const daily = each.valueOf() * times;
  const total = daily * instressMultiplier(days);
  const lastDay = `Before midnight on day ${formatNumber(days)}`;
  return {
    daily,
    total,
    ceiling: daily * instressMultiplier(Infinity),
    working: [
      { text: `IP a day: ${formatExact(each)} × ${formatNumber(times)}`, value: formatExact(daily), rule },
      {
        text: `${lastDay}: ${formatExact(daily)} × ${formatNumber(instressMultiplier(days), 7)}`,
        value: formatNumber(total),
        rule: 'druid/midnight-halving',
      },
    ],
  };
}
