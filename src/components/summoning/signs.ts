import { ICONS } from '../page/icons';
import type { Kind } from '../../lib/summoning/play/system';

/** A line drawing for each kind of being, on the sigils' 24 × 24 grid. */
export const SIGNS: Record<Kind, string | undefined> = {
  // A paw print.
  beast:
    'M12 12c-3 0-6 5-5 7s3 .5 5 .5 4 1.5 5-.5-2-7-5-7zM4 9a1.6 2 0 1 0 .01 0M9 4a1.7 2.3 0 1 0 .01 0M15 4a1.7 2.3 0 1 0 .01 0M20 9a1.6 2 0 1 0 .01 0',
  // Someone walking.
  mortal: 'M13 2a2 2 0 1 0 .01 0M12.5 8 11 14l4 3v5M11 14l-1.5 4L6 21M7 12l2-3 3.5-1 2 3.5L18 12',
  // A horned mask.
  demon:
    'M7 9C4 8 3 5 4 2c1 3 4 4 6 5h4c2-1 5-2 6-5 1 3 0 6-3 7 2 6-2 11-5 13-3-2-7-7-5-13zM9 12l1.5 1.5M15 12l-1.5 1.5',
  // A flame.
  elemental: 'M12 22c-7 0-9-7-5-12l2 2c-1-4 1-8 4-10 0 5 6 7 6 13 0 4-3 7-7 7zM12 22c-3-2-2-5 0-7 2 2 3 5 0 7',
  // A shroud.
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5',
  // A shrine's gate.
  spirit: 'M2 4c6 2 14 2 20 0M4 10h16M7 5.5 6 21M17 5.5 18 21M12 5.5V10',
  other: ICONS.summoning,
};
