import { FETISH, firs, grass, GROUND, OPENING_SIZE, SKY, stars, WALKER, wisp } from '../../pictures/motifs';
import { at, blank, draw, fine, hatch, line, oval, paper, wash } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'Fetishes hang from a bough by a lake, and a shaman calls the spirit out of one.',
  strokes: draw(
    SKY,
    blank(oval(160, 52, 38)),
    hatch(oval(160, 52, 38), 7),
    stars([24, 20], [62, 14], [104, 22], [40, 48]),
    paper('M-2 84h364v40H-2z'),
    firs([8, 84, 0.6], [22, 84, 0.8], [36, 84, 0.5], [48, 84, 0.35], [262, 84, 0.3], [272, 84, 0.4]),
    fine('M2 88h44M8 92h30M14 96h16M136 88h50M144 92h36M150 96h24M156 100h12M214 94h30m20 4h34'),
    GROUND,
    wash(
      'M314 112c12-12 14-44 8-68-8-20-40-20-62-22s-36-4-50-12c18 4 32 6 52 6 14 0 26 0 36 2l-12-20h8c8 16 22 22 36 28 4-10 2-20 2-28h12c2 16-2 26 0 42s-2 56 14 72z',
    ),
    hatch('M339-2c2 16-3 26-1 42s-2 54 9 70', 9),
    fine('M328 50q4 30-3 56M300 24q18 4 26 16M246 15l-8-11M274 23l-4 7M228 16l-12 7M238 19v12M296 27v16'),
    at(238, 62, FETISH, { size: 0.9 }),
    at(296, 66, FETISH, { size: 0.66 }),
    line('M224 62c-20 2-22 26-50 0'),
    at(162, 80, wisp(), { size: 1.2 }),
    at(82, 115, WALKER, { size: 1.25 }),
    grass([56, 114], [132, 116], [206, 114], [290, 112]),
  ),
};
