import type { SystemArt } from '../pictures/picture';
import { beings } from './pictures/beings';
import { opening } from './pictures/opening';

export default {
  opening,
  pictures: { beings },
} satisfies SystemArt;
