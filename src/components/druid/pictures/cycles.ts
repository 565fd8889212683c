import { type Cycle, CYCLES } from '../../../lib/druid/cycles';
import { at } from '../../pictures/pen';
import type { Drawing, Picture } from '../../pictures/picture';
import { OTHER_PLANT, PLANTS } from './plants';
import { drawSprig, IVY_VEINS } from '../../pictures/sprig';

/** Leaf veins, which the small sprigs on a sheet omit. One side has more of them, to suggest shade. */
const VEINS: Record<Cycle, string> = {
  sered:
    'M0-2l2.2-2M0-3.5l2.8-2.5M0-5l3-2.8M0-6.5l2.8-2.7M0-8l2.4-2.5M0-9.5l2-2.2M0-11l1.4-2M0-4l-2.4-2.4M0-8l-2.2-2.4',
  yribt:
    'M0-2l4-1.5M0-3.5l4-2M0-5l4.5-2.5M0-6.5l6-3.3M0-8l4.5-3M0-9.5l3.7-3M0-11l3.7-3.5M0-12.5l4-4M0-14l2-3M0-2l-4-1.5M0-6.5l-6-3.3M0-12.5l-4-4',
  ranian: IVY_VEINS,
  druid: 'M0-2Q-1-9-.3-16M.2-4Q1.5-10 1.3-15.5M.6-5Q2.3-10 2.2-14M-.6-5Q-2.6-11-2-15',
};

const INKS = { Black: '#0c0a08', Red: '#b3261e', Yellow: '#ecc440', White: '#fff' };

/** A sprig, 48 units high, with its berries in its Cycle's colour. */
export const sprig = (cycle: Cycle) =>
  drawSprig(PLANTS[cycle] ?? OTHER_PLANT, VEINS[cycle], INKS[CYCLES[cycle].colour]);

/** A large sprig with a ribbon in its Cycle's colour around the stem. */
function specimen(cycle: Cycle): Drawing {
  const ribbon = `<path fill="${INKS[CYCLES[cycle].colour]}" stroke-width=".8" d="M-6-3H6l22 4-5 4 3 6L6 4H-6z"/>`;
  const foot = { sered: 70, yribt: 69, ranian: 67, druid: 75 }[cycle];
  return { size: [150, 134], strokes: at(10, 2, sprig(cycle), { size: 2.7 }) + at(foot, 124, ribbon) };
}

export const cycles: Picture = {
  caption: 'The four Cycles and their plants',
  layout: 'pairs',
  parts: (Object.keys(CYCLES) as Cycle[]).map((cycle) => {
    const { name, medium, colour, festival } = CYCLES[cycle];
    return {
      drawing: specimen(cycle),
      label: `${name}: ${medium.toLowerCase()}`,
      rule: 'druid/media',
      anchor: `media-${medium.toLowerCase()}`,
      note: `${colour}. Best harvested at ${festival}.`,
    };
  }),
};
