import type { RollDie } from '../../lib/dice/rolling';
import { loadOnDemand } from '../loading/on-demand';
import type { Roll } from '../store/log';

const DRAWS = 2 ** 32;

/** Rolls a fair die. Draws past the last whole multiple of `sides` would favour low faces, so they are redrawn. */
export const rollDie: RollDie = (sides) => {
  for (;;) {
    const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < DRAWS - (DRAWS % sides)) return 1 + (draw % sides);
  }
};

/** All rolls go through this. Returns the result of `roll` at once, then logs any entry that `describe` returns. */
export function rollAndLog<T>(
  roll: (rollDie: RollDie) => T,
  describe: (outcome: T) => Roll | Promise<Roll | undefined>,
): T {
  const outcome = roll(rollDie);
  void Promise.all([describe(outcome), loadOnDemand('the roll log', () => import('../store/log'))]).then(
    ([entry, { logRoll }]) => entry && logRoll(entry),
  );
  return outcome;
}
