import { formatNumber } from '../text/format';
import type { Impossible, RuleId, Step, Worked } from '../rules/working';

/** What a shaman charges for a spirit in a fetish. `irs` are Improvement Rolls. */
export const FETISH_COSTS = [
  { intensity: 1, irs: 1, silver: 200 },
  { intensity: 2, irs: 2, silver: 400 },
  { intensity: 3, irs: 3, silver: 1600 },
  { intensity: 4, irs: 4, silver: 3200 },
] as const;

/** How long a shaman takes to provide a new fetish. */
export const DAYS_TO_GAIN = 7;

export type FetishRequest =
  { action: 'buy' | 'swap'; intensity: number } | { action: 'upgrade'; intensity: number; from: number };

export interface FetishPrice extends Worked {
  silver: number;
  irs: number;
}

const listedCost = (intensity: number) => FETISH_COSTS.find((row) => row.intensity === intensity);

function priced(rule: RuleId, [silver, silverSum]: [number, string], [irs, irsSum]: [number, string]): FetishPrice {
  const working: Step[] = [
    { text: `Silver: ${silverSum}`, value: formatNumber(silver), rule },
    { text: `Improvement Rolls: ${irsSum}`, value: String(irs), rule },
  ];
  return { silver, irs, working };
}

/** The price of a new fetish, of a stronger spirit of the same type, or of another spirit of the same Intensity. */
export function fetishPrice(request: FetishRequest): FetishPrice | Impossible {
  const { intensity } = request;
  if (request.action === 'upgrade' && request.from >= intensity) {
    return { impossible: 'An upgrade must raise the Intensity. For another spirit of the same Intensity, swap.' };
  }
  const cost = listedCost(intensity);
  const currentCost = request.action === 'upgrade' ? listedCost(request.from) : cost;
  if (!cost || !currentCost) {
    const reason = 'Only the greatest High Shamans can bind a stronger spirit: play it out.';
    return { impossible: `Prices run from Intensity 1 to ${FETISH_COSTS.length}. ${reason}` };
  }

  const listed = `the price at Intensity ${intensity}`;
  switch (request.action) {
    case 'buy':
      return priced('binding/gaining-fetishes', [cost.silver, listed], [cost.irs, listed]);
    case 'upgrade':
      return priced(
        'binding/upgrading-and-swapping',
        [cost.silver - currentCost.silver, `${formatNumber(cost.silver)} − ${formatNumber(currentCost.silver)}`],
        [cost.irs - currentCost.irs, `${cost.irs} − ${currentCost.irs}`],
      );
    case 'swap':
      return priced(
        'binding/upgrading-and-swapping',
        [cost.silver / 2, `half of ${formatNumber(cost.silver)}`],
        [0, 'none for a swap'],
      );
  }
}
