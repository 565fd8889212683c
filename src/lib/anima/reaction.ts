import { checkOneOf } from '../rules/arguments';
import { type Dice, diceTotal, droppedIndex } from '../dice/dice';
import { diceDistribution } from '../dice/dice-distribution';
import { formatRange } from '../text/format';
import { rowFor } from '../rules/table';
import type { Worked } from '../rules/working';

const rule = 'anima/reaction';

export type Attitude = 'favour' | 'neutral' | 'disapprove';

/** The spirit's possible attitudes to the asker, and the reaction dice for each. */
export const ATTITUDES: Record<Attitude, { label: string; dice: Dice }> = {
  favour: { label: 'Favours', dice: { count: 3, sides: 6, drop: 'lowest' } },
  neutral: { label: 'Neutral', dice: { count: 2, sides: 6 } },
  disapprove: { label: 'Disapproves', dice: { count: 3, sides: 6, drop: 'highest' } },
};

/** Worst first. */
export const REACTIONS = [
  {
    id: 'fury',
    name: 'Fury',
    roll: [2, 2],
    text: 'It turns on you, and tries to hurt you or spoil your plans.',
  },
  {
    id: 'indifference',
    name: 'Indifference',
    roll: [3, 5],
    text: 'It pays no heed and moves on. You cannot ask it for anything more today.',
  },
  {
    id: 'negotiation',
    name: 'Negotiation',
    roll: [6, 8],
    text: 'It listens, and will help for a fitting price. You pay that at once, unlike a debt.',
  },
  {
    id: 'acquiescence',
    name: 'Acquiescence',
    roll: [9, 11],
    text: 'It says nothing and does what you asked, as well as it can.',
  },
  {
    id: 'transcendence',
    name: 'Transcendence',
    roll: [12, 12],
    text: 'It does what you asked, and goes far beyond what you hoped for.',
  },
] as const;

export type Reaction = (typeof REACTIONS)[number];

const [, , NEGOTIATION, ACQUIESCENCE] = REACTIONS;

/** The reaction one step better, which a debt buys. Nothing is better than Transcendence. */
export function betterReaction(reaction: Reaction): Reaction | undefined {
  return REACTIONS[REACTIONS.indexOf(reaction) + 1];
}

export interface ReactionOdds {
  /** The probability of Acquiescence or better, without a debt. */
  granted: number;
  /** The probability of Acquiescence or better if the asker is willing to take a debt. */
  grantedWithDebt: number;
  each: { reaction: Reaction; odds: number }[];
}

export function reactionOdds({ attitude }: { attitude: Attitude }): ReactionOdds & Worked {
  checkOneOf('attitude', attitude, ATTITUDES);
  const spread = diceDistribution(ATTITUDES[attitude].dice);
  const [needed] = ACQUIESCENCE.roll;
  const ways = spread.ways.slice(needed - spread.min).reduce((sum, count) => sum + count);
  return {
    granted: spread.atLeast(needed),
    grantedWithDebt: spread.atLeast(NEGOTIATION.roll[0]),
    each: REACTIONS.map((reaction) => ({ reaction, odds: spread.between(reaction.roll[0], reaction.roll[1]) })),
    working: [{ text: `Throws that reach ${needed}, for Acquiescence`, value: `${ways} in ${spread.total}`, rule }],
  };
}

/** The reaction that a total gives, before any debt. */
export function reactionForTotal(total: number): { total: number; reaction: Reaction } & Worked {
  const reaction = rowFor(REACTIONS, total);
  const text = `A total of ${formatRange(reaction.roll[0], reaction.roll[1])}`;
  return { total, reaction, working: [{ text, value: reaction.name, rule }] };
}

/** The reaction that the dice give, before any debt. `faces` holds every die, the dropped one too. */
export function rollReaction({ attitude, faces }: { attitude: Attitude; faces: readonly number[] }): {
  total: number;
  reaction: Reaction;
} & Worked {
  checkOneOf('attitude', attitude, ATTITUDES);
  const { dice } = ATTITUDES[attitude];
  const dropped = droppedIndex(dice, faces);
  const kept = faces.filter((_, index) => index !== dropped).join(' + ');
  const { total, reaction, working } = reactionForTotal(diceTotal(dice, faces));
  const sum = dropped === undefined ? kept : `Drop the ${dice.drop} (${faces[dropped]}), then ${kept}`;
  return { total, reaction, working: [{ text: sum, value: String(total), rule }, ...working] };
}

/** Raises a rolled reaction one step in return for a debt. `owed` is false if the reaction is already the best. */
export function takeDebt({ reaction }: { reaction: Reaction }): { reaction: Reaction; owed: boolean } & Worked {
  const rule = 'anima/spiritual-debt';
  const raised = betterReaction(reaction);
  if (!raised) {
    const text = `Nothing is better than ${reaction.name}, so there is no debt to take.`;
    return { reaction, owed: false, working: [], warnings: [{ text, rule }] };
  }
  return {
    reaction: raised,
    owed: true,
    working: [{ text: `A debt raises ${reaction.name} one step`, value: raised.name, rule }],
    warnings: raised === NEGOTIATION ? [{ text: 'You owe both: the spirit’s price now, and the debt.', rule }] : [],
  };
}
