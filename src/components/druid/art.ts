import type { SystemArt } from '../pictures/picture';
import { cycles } from './pictures/cycles';
import { midnights } from './pictures/midnights';
import { opening } from './pictures/opening';
import { pipeline, PIPES } from './pictures/pipeline';

export default {
  opening,
  pictures: { cycles, midnights, pipeline },
  calculatorArt: { throw: PIPES },
} satisfies SystemArt;
