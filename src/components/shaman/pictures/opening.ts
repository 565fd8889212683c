import { FIRE, firs, grass, GROUND, MOON, OPENING_SIZE, PEAK, SKY, STAG, stars } from '../../pictures/motifs';
import { at, blank, draw, fine, hatch, oval, paper } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';
import { DRUM, SEATED } from './shaman';

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'A shaman drums by a fire at night, and a spirit stag takes shape in the smoke.',
  strokes: draw(
    SKY,
    blank(oval(246, 58, 52)),
    hatch(oval(246, 58, 52), 7),
    stars([74, 18], [142, 12], [176, 26], [322, 16], [72, 46], [340, 42]),
    at(38, 24, MOON),
    at(52, 106, PEAK, { size: 1.2 }),
    at(190, 108, PEAK, { size: 0.6 }),
    at(326, 106, PEAK, { size: 0.9 }),
    GROUND,
    firs([12, 106, 1.1], [32, 105, 0.7], [326, 105, 0.6], [346, 106, 1]),
    paper('M152 82c-10-22 16-22 24-34s22-16 30-8c-14-2-16 10-24 18s-30 6-30 24'),
    fine('M158 68c10-6 18-8 24-18M162 78c10-10 26-4 38-16'),
    at(258, 108, STAG, { size: 0.98 }),
    at(102, 112, SEATED + at(22, -27, DRUM), { size: 1.15 }),
    at(158, 112, FIRE),
    grass([66, 114], [184, 116], [300, 112]),
  ),
};
