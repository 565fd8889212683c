import type { SystemArt } from '../pictures/picture';
import { ladder } from './pictures/ladder';
import { opening } from './pictures/opening';
import { realms } from './pictures/realms';

export default {
  opening,
  pictures: { ladder, realms },
} satisfies SystemArt;
