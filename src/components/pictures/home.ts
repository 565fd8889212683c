import { BIRD, FETISH, firs, grass, GROUND, MOON, OPENING_SIZE, PEAK, SKY, STAG, stars, STONE, wisp } from './motifs';
import { at, blank, dotted, draw, fine, hatch, line, oval, paper, solid, wash } from './pen';
import type { Drawing } from './picture';
import { drawSprig, IVY, IVY_VEINS } from './sprig';

const PAGE = draw(
  solid('M0 4q26-8 62-2l-6-20H0z'),
  paper('M0 1q24-10 58-2L48-24q-28-8-48 4z'),
  fine('M0-2q24-10 56-3M8-18q16-7 36-3M8-14q18-7 38-3M8-10q18-7 40-3'),
);

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'A spirit rises from an open book, between a stag and a magpie. Ivy grows from its pages, and a fetish hangs from a bough.',
  strokes: draw(
    SKY,
    blank(oval(180, 52, 42)),
    hatch(oval(180, 52, 42), 8),
    stars([104, 16], [126, 36], [236, 16], [318, 44]),
    at(22, 20, MOON, { size: 0.9 }),
    at(118, 106, PEAK, { size: 0.8 }),
    at(262, 108, PEAK, { size: 0.7 }),
    GROUND,
    firs([10, 106, 0.9], [348, 106, 1.1], [330, 105, 0.6]),
    dotted(oval(180, 52, 34)),
    at(60, 114, STAG, { size: 0.92, mirrored: true }),
    at(206, 48, drawSprig(IVY, IVY_VEINS), { size: 1.2, turn: 8 }),
    at(180, 116, PAGE + at(0, 0, PAGE, { mirrored: true })),
    at(182, 91, wisp(), { size: 1.45 }),
    wash('M362 4c-24 10-50 4-92 10 40 0 68 8 92 0z'),
    line('M316 10l-10-7M338 16l-8 8'),
    at(286, 39, FETISH, { size: 0.68 }),
    at(302, 116, STONE),
    at(303, 87, BIRD, { size: 0.85, mirrored: true }),
    grass([104, 116], [266, 116]),
  ),
};
