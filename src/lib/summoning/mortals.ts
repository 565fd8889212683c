import { formatOdds } from '../text/format';
import type { Worked } from '../rules/working';
import { marginDistribution } from './pool';

const rule = 'summoning/mortals';

const EXALT_FREE_SUCCESSES = 2;
const EXALT_DICE_PER_ESSENCE = 2;
/** Orientations from one edge of Creation to the other, as from the East to the West. */
export const GREATEST_DISTANCE = 2;

/** Weakest first, each with the net successes that it takes. */
export const COMPULSIONS = [
  {
    id: 'strong',
    name: 'Strong',
    from: 1,
    to: 2,
    text: 'They arrange the journey as fast as they can and come the direct way. They settle things at home first, wait out dangerous weather and will not risk their life.',
  },
  {
    id: 'reckless',
    name: 'Reckless',
    from: 3,
    to: 4,
    text: 'They run risks and may leave a mess behind them, but stop short of anything suicidal.',
  },
  {
    id: 'absolute',
    name: 'Absolute',
    from: 5,
    to: Infinity,
    text: 'Reaching the summoner as fast as possible comes before everything else.',
  },
] as const;

export type Compulsion = (typeof COMPULSIONS)[number];

/** A compulsion's net successes, as "1–2" or "5+". */
export const formatBand = ({ from, to }: Compulsion) => (to === Infinity ? `${from}+` : `${from}–${to}`);

/** The dice that the target resists with. */
export function resistancePool({
  willpower,
  essence,
  exalt = false,
}: {
  willpower: number;
  essence: number;
  exalt?: boolean;
}): { dice: number } & Worked {
  const dice = willpower + essence * (exalt ? EXALT_DICE_PER_ESSENCE : 1);
  const text = `Dice to resist: Willpower ${willpower} + Essence ${essence}${exalt ? ` × ${EXALT_DICE_PER_ESSENCE}` : ''}`;
  const exaltWarning = { text: 'An Exalt always knows of the attempt, and who made it.', rule } as const;
  return { dice, working: [{ text, value: String(dice), rule }], warnings: exalt ? [exaltWarning] : [] };
}

interface Handicaps {
  exalt?: boolean;
  /** Orientations between summoner and target. Each costs a success. */
  distance?: number;
}

const handicap = ({ exalt, distance = 0 }: Handicaps) => (exalt ? EXALT_FREE_SUCCESSES : 0) + distance;

const describeHandicaps = ({ exalt, distance }: Handicaps) =>
  (exalt ? ` − ${EXALT_FREE_SUCCESSES} for an Exalt` : '') + (distance ? ` − ${distance} for distance` : '');

/** The odds of any compulsion, of none, and of each band. `resist` is the target's dice. */
export function compulsionOdds({ pool, resist, ...handicaps }: Handicaps & { pool: number; resist: number }): {
  odds: number;
  none: number;
  bands: { compulsion: Compulsion; odds: number }[];
} & Worked {
  const net = marginDistribution(pool, resist).map((margin) => margin - handicap(handicaps));
  const least = COMPULSIONS[0].from;
  const odds = net.atLeast(least);
  const text = `Odds of ${least} or more net: ${pool}d10 against ${resist}d10${describeHandicaps(handicaps)}`;
  return {
    odds,
    none: net.between(net.min, least - 1),
    bands: COMPULSIONS.map((compulsion) => ({ compulsion, odds: net.between(compulsion.from, compulsion.to) })),
    working: [{ text, value: formatOdds(odds), rule }],
  };
}

/** The outcome of the two rolls. `resisted` counts the target's dice alone, without an Exalt's free successes. */
export function compelMortal({
  successes,
  resisted,
  ...handicaps
}: Handicaps & { successes: number; resisted: number }): {
  net: number;
  compulsion: Compulsion | undefined;
} & Worked {
  const margin = successes - resisted - handicap(handicaps);
  const net = Math.max(0, margin);
  const text = `Net successes: ${successes} − ${resisted} resisted${describeHandicaps(handicaps)}${margin < 0 ? ', so none' : ''}`;
  return {
    net,
    compulsion: COMPULSIONS.find(({ from, to }) => from <= net && net <= to),
    working: [{ text, value: String(net), rule }],
  };
}
