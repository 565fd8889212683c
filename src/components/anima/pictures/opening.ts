import { BIRD, FACE, FIRE, grass, GROUND, OPENING_SIZE, SKY, sun, wisp } from '../../pictures/motifs';
import { at, draw, fine, hatch, line, oval, paper, solid, wash } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';
import { MUSHROOM } from './realms';

const GUST = draw(
  paper('M-50 8C-20 14 0 12 14 6c14-7 8-24-5-22-10 2-9 15 0 14-3 6-30 12-59 10'),
  fine('M9-2c6-1 6-8 0-8M-40 15c24 4 46 2 60-6M-34 2q16 0 28-4'),
);

/** On one knee, with a bowl held up in offering. */
const KNEELING = draw(
  line('M-22 0-12-62'),
  solid('M-12-61q-3-6 2-12 3 7-2 12M-6-14-5-4l-12 1-2 3H1l2-9 9-1 1 10h9l-4-3V-15L4-18z'),
  paper('M3-33l9 3 8-8 2 3-9 10-10-2z'),
  wash('M-5-35H4c3 6 2 12 2 16l5 1-1 8-18 1q-2-16 3-26'),
  hatch('M-4-33q-3 10-2 23', 4),
  solid('M-7-21H6v2H-7zM15-42h16q-2 6-8 6t-8-6'),
  fine('M-1-35q3 7 6 1'),
  at(0, 11, FACE + solid(`M7-55c-3-6-12-5-12 3q1 5 5 6l2-8z${oval(-6, -57, 3)}`)),
);

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'A hunter kneels with an offering for a magpie in a dead ash. The wind, the fire and a standing stone have spirits too.',
  strokes: draw(
    SKY,
    sun(26, 66, 14),
    at(74, 26, GUST),
    at(186, 16, GUST, { size: 0.6 }),
    paper('M-2 82h40l8-12h40l6 12 14 6h62l10-8h30l8 10h150v44H-2z'),
    hatch('M44 76h44M178 85h32', 9),
    fine('M4 92h30m62 4h40m40 2h50'),
    GROUND,
    wash(
      'M268 113c10-12 10-32 6-48-10-10-32-6-58-10v-3c22 2 42-4 56 2-2-14-10-26-20-40l3-2c10 10 18 20 24 32 4-14 2-28 6-42h4c0 18 2 34-2 54 12-6 22-16 30-32l3 2c-6 18-16 32-30 42-2 18 0 34 10 45z',
    ),
    hatch('M286 44c-2 24-2 48 7 67', 6),
    line(
      'M260 26q-10-6-22-4m10 0-6-9M288 22q8-4 12-14m-6 9 10-1M310 42q20 2 30-12m-12 9 14 5M238 56q-6 4-8 12M250 12l-4-9M321 24l6-12',
    ),
    at(224, 52, BIRD, { size: 1.1, mirrored: true }),
    at(
      328,
      112,
      paper('M-14 0-11-26 0-34 12-27 15 0z') + hatch('M9-26 12 0', 5) + line('M-8-20q2.5 3 5 0M1-20q2.5 3 5 0'),
    ),
    at(158, 116, KNEELING, { size: 1.25 }),
    at(104, 114, FIRE, { size: 0.9 }),
    at(107, 82, wisp(), { size: 0.65 }),
    at(244, 114, MUSHROOM, { size: 0.55 }),
    at(230, 116, MUSHROOM, { size: 0.38 }),
    grass([24, 112], [68, 116], [190, 116]),
  ),
};
