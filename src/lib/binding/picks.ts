import type { Die, NextDie } from '../dice/rolling';
import type { Step, Worked } from '../rules/working';
import { type AncestorPick, PICKS } from './ancestor';
import { POW_DIE, rollPow } from './intensity';

const rule = 'binding/ancestor-spirits';

const PICKS_BY_FACE = Object.keys(PICKS) as AncestorPick[];
/** These add nothing when picked twice, so a random repeat is rerolled. */
const ONCE_ONLY: readonly AncestorPick[] = ['discorporate', 'fetch'];

const PICK_DIE: Die = { sides: PICKS_BY_FACE.length, purpose: 'a pick' };
const FETCH_DICE: readonly Die[] = [
  { sides: 6, purpose: 'the fetch’s POW, added' },
  { sides: 6, purpose: 'the fetch’s POW, subtracted' },
];
const ALLY_DIE: Die = { sides: POW_DIE.sides, purpose: 'an ally’s POW' };

export interface Picking {
  /** How many picks the ancestor has. */
  picks: number;
  /** The picks made by choice. The rest are rolled. */
  chosen?: readonly AncestorPick[];
}

/** Makes as many random picks as `faces` allows, and returns the unused faces as `rest`. */
function rollPicks({ picks, chosen = [] }: Picking, faces: readonly number[]) {
  const made = [...chosen];
  const working: Step[] = [];
  for (const face of faces) {
    const pick = PICKS_BY_FACE[face - 1];
    if (!pick || made.length >= picks) break;
    const repeated = ONCE_ONLY.includes(pick) && made.includes(pick);
    if (!repeated) made.push(pick);
    working.push({
      text: `A pick at random: ${face}${repeated ? ', which it has' : ''}`,
      value: repeated ? 'roll again' : PICKS[pick],
      rule,
    });
  }
  return { made, working, rest: faces.slice(working.length) };
}

const fetchDice = (made: readonly AncestorPick[]) => (made.includes('fetch') ? FETCH_DICE : []);

/** The dice of a stat block, in order: a d6 for each pick not chosen, two for a fetch's POW, one for each ally's. */
export function pickDice(picking: Picking): NextDie {
  return (faces) => {
    const { made, rest } = rollPicks(picking, faces);
    if (made.length < picking.picks) return PICK_DIE;
    return [...fetchDice(made), ...made.filter((pick) => pick === 'ally').map(() => ALLY_DIE)][rest.length];
  };
}

export interface AncestorPicks extends Worked {
  /** Each pick made so far, in the list's order, with how many times. */
  taken: { pick: AncestorPick; times: number }[];
  /** Picks neither chosen nor rolled yet. */
  open: number;
  fetchPow?: number;
  allyPows: number[];
}

/** The picks, fetch and allies. The result is partial if `pow` or some `faces` (see `pickDice`) are missing. */
export function settlePicks({
  intensity,
  pow,
  faces = [],
  ...picking
}: Picking & { intensity: number; pow?: number; faces?: readonly number[] }): AncestorPicks {
  const { made, working, rest } = rollPicks(picking, faces);
  const taken = PICKS_BY_FACE.map((pick) => ({ pick, times: made.filter((other) => other === pick).length })).filter(
    ({ times }) => times > 0,
  );

  const [plus, minus] = rest.slice(0, fetchDice(made).length);
  const fetchPow = pow && plus && minus ? pow + plus - minus : undefined;
  if (fetchPow) working.push({ text: `The fetch’s POW: ${pow} + ${plus} − ${minus}`, value: String(fetchPow), rule });

  const allies = rest.slice(fetchDice(made).length).map((roll) => rollPow({ intensity, roll }));
  working.push(...allies.flatMap((ally) => ally.working).map((step) => ({ ...step, text: `An ally’s ${step.text}` })));

  return {
    taken,
    open: picking.picks - made.length,
    fetchPow,
    allyPows: allies.map((ally) => ally.pow),
    working,
    warnings: taken
      .filter(({ pick, times }) => times > 1 && ONCE_ONLY.includes(pick))
      .map(({ pick }) => ({ text: `${PICKS[pick]} is picked more than once, which adds nothing.`, rule })),
  };
}
