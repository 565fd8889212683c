import type { SystemArt } from '../pictures/picture';
import { opening } from './pictures/opening';
import { planes } from './pictures/planes';
import { RUNES } from './pictures/runes';

export default {
  opening,
  pictures: { planes },
  tableArt: { 'node-elements': RUNES, 'node-powers': RUNES, 'node-forms': RUNES },
  calculatorArt: { node: RUNES },
} satisfies SystemArt;
