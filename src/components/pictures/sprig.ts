import { at, draw, oval } from './pen';

/** A plant on a 48 × 48 grid. */
export interface Plant {
  stem: string;
  /** The path of one leaf, with its base at the origin and its tip pointing up. */
  leaf: string;
  /** Each leaf's x, y and rotation in degrees, from the lowest leaf up. */
  leaves: readonly (readonly [number, number, number])[];
  berries: readonly (readonly [number, number])[];
}

export const IVY: Plant = {
  stem: 'M19 47C29 40 19 32 23 25S25 19 25 16M23 37q-3-3-6-3M22.6 28q4-2 8 1',
  leaf: 'M0-1C-3 3-7 2-10-1Q-7-2-6-4-8-7-8.5-10-5-10-3-8-3-12 0-16 3-12 3-8 5-10 8.5-10 8-7 6-4 7-2 10-1C7 2 3 3 0-1zM0-1V-13M0-1-6.5-8M0-1 6.5-8',
  leaves: [
    [17, 34, -74],
    [30, 29, 104],
    [25, 17, 6],
  ],
  berries: [],
};

export const IVY_VEINS =
  'M0-1H8M0-1H-8M0-5l2-2.5M0-7l2-2.5M0-9l1.7-2M2-3l3 .3M3.5-4.5l2-.2M3.5-5l.3-2.5M3-1l2 1.7M5-1l1.7 1.2M0-7l-2-2.5M-3.5-5l-.3-2.5';

/** `veins` is a path drawn on each leaf. */
export function drawSprig({ stem, leaf, leaves, berries }: Plant, veins: string, berryColour = 'none'): string {
  const blade = `<path class="pen-wash" stroke-width=".45" d="${leaf}"/><path stroke-width=".22" d="${veins}"/>`;
  return draw(
    `<path stroke-width="1" d="${stem}"/>`,
    leaves.map(([x, y, turn]) => at(x, y, blade, { turn })),
    berries.map(
      ([x, y]) => `<path fill="${berryColour}" stroke-width=".4" d="${oval(x, y, 2.4)}M${x + 0.7} ${y - 0.7}h.1"/>`,
    ),
  );
}
