import type { RollDie } from '../../lib/dice/rolling';

const DRAWS = 2 ** 32;

/** A fair face. Draws past the last whole multiple of `sides` would favour low faces, so they are drawn again. */
export const rollDie: RollDie = (sides) => {
  for (;;) {
    const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < DRAWS - (DRAWS % sides)) return 1 + (draw % sides);
  }
};
