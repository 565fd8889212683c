import type { SystemArt } from '../pictures/picture';
import { opening } from './pictures/opening';
import { states } from './pictures/states';

export default {
  opening,
  pictures: { states },
} satisfies SystemArt;
