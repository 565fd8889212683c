import { billow, BIRD, grass, GROUND, HILLS, OPENING_SIZE, SKY, STONE, sun, wisp } from '../../pictures/motifs';
import { at, draw, fine, hatch, line, paper, solid, wash } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';

const foliage = (x: number, y: number, rx: number, ry: number, lobes: number) =>
  draw(
    wash(billow(x, y, rx, ry, lobes)),
    hatch(`M${x - rx + 8} ${y + 5}q${rx - 8} ${ry * 1.2} ${2 * rx - 16} 0`, 6),
    fine(`M${x - 16} ${y - 4}q3 5 7 1 4 4 7 0M${x + 4} ${y + 2}q3 5 7 1 4 4 7 0`),
  );

/** Bearded, in a pale robe, with a sickle held high. */
const DRUID = draw(
  line('M21-56l3-8'),
  solid('M24-64c11 0 13-15 2-18 7 5 5 14-3 15z'),
  paper('M17-52l3-7 4 2-3 7z'),
  paper('M-15 0c5-14 3-34 8-44-4-8 0-17 7-17 4 0 7 2 8 5L5-44q7-2 11-10l7 4c0 8-6 15-15 17 0 13 2 23 5 33z'),
  hatch('M-3-58q-4 6-1 13c-5 10-3 30-8 44', 5),
  fine('M-6-44q5 2 9 0M-1-27q1 14-2 26M4-27q0 14 3 26M10-36q7-4 9-14'),
  solid('M-9-31q8 3 17 0v2q-9 3-17 0z'),
  paper('M2-57q5 0 6 4l2 3H8q-3 1-6-1z'),
  solid('M2-51q3 3 6 2 2 8-2 15-5-7-4-17'),
  fine('M4.5-54h2'),
);

export const opening: Drawing = {
  size: OPENING_SIZE,
  alt: 'At sunrise a druid lifts a sickle to an oak, and the spirit of the tree looks on.',
  strokes: draw(
    SKY,
    sun(74, 62, 19),
    fine('M88 14q4-4 7 1 3-5 7-1M110 24q3-3 5 1 2-4 5-1'),
    HILLS,
    GROUND,
    at(22, 108, STONE),
    at(48, 104, STONE, { size: 0.7 }),
    at(88, 106, STONE, { size: 0.85, mirrored: true }),
    foliage(254, 14, 72, 26, 26),
    paper(
      'M226 114c14-8 16-30 12-46-8-12-26-14-40-24l6-6c14 8 26 8 38 16l2-26h14l2 26c12-8 24-8 36-18l6 6c-14 12-30 14-38 28-2 18 0 36 16 44z',
    ),
    hatch('M255 30l2 28c4 14-4 38 12 54M264 62q18-8 32-20', 7),
    fine('M245 66q3 26-6 44M251 76q0 20-2 34M243 60l-18-10'),
    foliage(206, 32, 28, 14, 13),
    foliage(308, 30, 36, 17, 15),
    foliage(252, 24, 28, 13, 12),
    at(138, 115, DRUID, { size: 1.05 }),
    at(308, 106, wisp(), { size: 0.95 }),
    at(23, 79, BIRD, { size: 0.7 }),
    grass([112, 114], [196, 116], [288, 116], [340, 112]),
  ),
};
