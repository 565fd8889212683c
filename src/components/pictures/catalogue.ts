import { ladder } from '../anima/pictures/ladder';
import { opening as anima } from '../anima/pictures/opening';
import { realms } from '../anima/pictures/realms';
import { opening as binding } from '../binding/pictures/opening';
import { states } from '../binding/pictures/states';
import { cycles } from '../druid/pictures/cycles';
import { midnights } from '../druid/pictures/midnights';
import { opening as druid } from '../druid/pictures/opening';
import { pipeline, PIPES } from '../druid/pictures/pipeline';
import { opening as codex } from './home';
import type { Drawing, Picture } from './picture';
import { opening as shaman } from '../shaman/pictures/opening';
import { planes } from '../shaman/pictures/planes';
import { RUNES } from '../shaman/pictures/runes';
import { beings } from '../summoning/pictures/beings';
import { opening as summoning } from '../summoning/pictures/opening';

type ById<T> = Readonly<Partial<Record<string, T>>>;

export const PICTURES: ById<Picture> = {
  'shaman/planes': planes,
  'binding/states': states,
  'druid/cycles': cycles,
  'druid/midnights': midnights,
  'druid/pipeline': pipeline,
  'summoning/beings': beings,
  'anima/ladder': ladder,
  'anima/realms': realms,
};

export const OPENINGS: ById<Drawing> = { codex, shaman, binding, druid, summoning, anima };

/** By calculator: what the `art` of its answer's `drawn` can name. */
export const CALCULATOR_ART: Readonly<Record<string, Record<string, Drawing>>> = { throw: PIPES, node: RUNES };

/** By table, then by row: what stands before the row's words. */
export const TABLE_ART: ById<ById<Drawing>> = {
  'shaman/node-elements': RUNES,
  'shaman/node-powers': RUNES,
  'shaman/node-forms': RUNES,
};
