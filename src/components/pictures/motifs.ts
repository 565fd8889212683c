// Drawings that several pictures share. Each has its base at the origin, and people face right.
import { at, blank, bold, draw, fine, hatch, haze, line, oval, paper, scraped, solid, tenths, wash } from './pen';

type Points = readonly (readonly [x: number, y: number])[];

export const stars = (...points: Points) =>
  solid(points.map(([x, y]) => `M${x} ${y - 4}q0 4 4 4-4 0-4 4 0-4-4-4 4 0 4-4`).join(''));

export const grass = (...points: Points) =>
  fine(points.map(([x, y]) => `M${x} ${y}q0-3-3-5m4 5q0-5 1-8m0 8q1-3 4-5`).join(''));

export const sun = (x: number, y: number, radius: number) =>
  draw(
    blank(oval(x, y, radius * 1.9)),
    hatch(oval(x, y, tenths(radius * 1.5)), tenths(radius * 0.6)),
    paper(oval(x, y, radius)),
  );

/** The path of a scalloped oval: foliage, or a cloud. */
export function billow(x: number, y: number, rx: number, ry: number, lobes: number): string {
  const points = Array.from({ length: lobes + 1 }, (_, index) => {
    const lobe = index % lobes;
    const angle = (2 * Math.PI * (lobe + 0.22 * Math.sin(lobe * 2.4))) / lobes;
    return `${Math.round(x + rx * Math.cos(angle))} ${Math.round(y + ry * Math.sin(angle))}`;
  });
  return `M${points.join('A5 5 0 0 1 ')}z`;
}

export const MOON = paper('M3-11A11 11 0 1 0 11 5 9.5 9.5 0 0 1 3-11');

const FIR = solid(
  'M0-42q2 8 6 13l-4-1q3 7 7 11l-5-1q3 7 8 10l-6-1q3 6 8 8L1-4V1H-1V-4L-14-3q5-2 8-8l-6 1q5-3 8-10l-5 1q4-4 7-11l-4 1q4-5 6-13',
);
export const firs = (...trees: (readonly [x: number, y: number, size: number])[]) =>
  draw(trees.map(([x, y, size]) => at(x, y, FIR, { size })));

export const STAG = draw(
  solid('M-8-26-5-14-7 0h3l2-14-1-12M14-28l5 11-3 17h3l4-17-1-9'),
  line(
    'M-27-60c-1-8 6-12 10-16s4-8 3-12M-26-65q-6-1-8-5M-22-71q-4-3-4-9M-17-76q6 0 9-5M-15-80q-4-3-4-7M-29-59c-7-4-12-10-11-21M-37-67q-5 0-8-4M-39-73q4-3 5-8',
  ),
  paper(
    'M-39-52-29-60h5l8-4q-1 6-6 8c3 6 7 12 14 13 10 2 20-1 29 0q7 1 10 7h-3c1 6-3 11 1 18L28-2l1 2h-4v-16c-4-5-8-7-10-12-7 3-17 4-25 3l-2 12V0h-4l1-3-1-11-2-13c-6-5-8-14-10-22h-9z',
  ),
  hatch('M-26-48q2 13 10 20M-10-28q13 1 24-3M21-36q0 8 5 16', 5),
  fine('M-13-38q5 5 3 13M16-39q-3 5-1 11'),
  solid(oval(-30, -55, 0.9)),
);

export const FACE = draw(
  '<path class="pen-paper" stroke-width=".7" d="M2-56q4-1 5 3l1.5 2.5-1.5.5q0 4-3 4-4-4-2-10"/>',
  fine('M4.2-52.6h1.4'),
);

export const ROBED = draw(
  solid('M-15 0c5-14 3-34 8-44-3-7-1-15 6-16 4 0 7 2 8 5l-3 10c4 3 7 6 14 4l1 10q-6 2-11-2c0 13 2 23 5 33z'),
  FACE,
  scraped('M-6-44q5 2 9 0M-3-39q3 7 11 6M-5-31q0 16-5 29M-1-29q1 14-2 27M4-28q0 14 3 26'),
  paper('M18-40l5-4q2 0 2 2l-6 6z'),
);

/** Someone in a tunic and a short cloak, with one hand held out at (22, −42). */
export const WALKER = draw(
  solid('M-6-20-9-10-14-1l1 1h6l-2-2 5-7 4-9 4 8V0h8L8-3V-11L6-20'),
  paper('M4-43l8 5 8-6 3 1-2 3-9 7-8-3z'),
  wash('M-5-45H4c3 6 2 12 2 14l3 13q-9 3-18 0z'),
  solid('M-4-46c-8 6-10 20-16 29q7 3 12-1C-2-24 1-34 5-44zM-3-33h9v2h-9'),
  scraped('M-4-40q-4 12-11 21M-2-36q-3 9-8 16'),
  fine('M1-28v9M4-28l2 9'),
  FACE,
  solid('M7-55c-3-6-12-5-12 3q0 5-3 8 10 1 10-10z'),
);

export const FIRE = draw(
  wash('M-7-3c-7-7 0-11-1-18q4 2 4 6c3-5-1-10 5-17-1 8 7 10 5 18q3-1 3-5c4 7 3 12-2 16z'),
  solid('M-2-3c-4-5 2-7 2-13 4 5 6 9 2 13z'),
  bold('M-12 1 10-4M12 1-10-4'),
);

export const BIRD = draw(
  solid('M14-20l-5-2c-3-4-8-2-9 2-7 2-11 7-14 12l-14 9 2 2 16-9c8 2 19-2 19-12z'),
  blank('M-7-8q8-1 10-8l4 2q-3 8-14 6'),
  scraped('M-11-9q8-2 11-8M6-21h.1'),
  fine('M-2-6 0 0h3M1-7 4 0'),
);

const EYES = {
  awake: solid(oval(-4.5, -24, 1.2, 2.4) + oval(3.5, -24, 1.2, 2.4)),
  asleep: line('M-8-24q2.5 3 5 0M1-24q2.5 3 5 0'),
  fierce: solid('M-8-28l6 5q-6 1-6-5M7-28l-6 5q6 1 6-5'),
  aside: solid(oval(-8, -25, 0.8, 2)),
};

/** A spirit, as a flame with eyes. */
export const wisp = (eyes: keyof typeof EYES = 'awake') =>
  draw(
    paper('M-5 2C8-7-12-10-12-24c0-8 6-11 6-19q5 3 5 7c4-3 5-7 4-13 7 7 9 15 9 25C12-12 11-1-5 2z'),
    hatch('M6-38c5 10 5 24-2 34', 4),
    fine('M-5-15q8 4 7 10'),
    EYES[eyes],
  );

const FEATHER = draw(
  line('M0 0v4'),
  wash('M0 5c-4 4-3 10 0 15 3-5 4-11 0-15'),
  fine('M0 5v12'),
  solid(oval(0, 4, 1.5)),
);

/** A carved stone, wrapped in cord and hung with feathers. Its loop ends 36 above its centre. */
export const FETISH = draw(
  line('M0-21c-7-8-5-15 0-15s7 7 0 15'),
  at(-8, 11, FEATHER, { turn: 10 }),
  at(8, 11, FEATHER, { turn: -10 }),
  at(0, 18, FEATHER),
  paper('M-4-21h8L16-3 12 9 0 20-12 9-16-3z'),
  hatch('M3-19 14-3 10 8 0 17', 4),
  solid('M-5-22H5l3 6H-8zM-13 6l27-2-2 5-23 2z'),
  scraped('M-6-19H6M-8 6l2 4m3-4 2 4m3-5 2 4m3-4 2 4'),
  line('M-9-4q8-9 16 0-8 7-16 0'),
  solid(oval(-1, -4.5, 2)),
);

export const OPENING_SIZE = [360, 124] as const;

/** The hatched sky of an opening picture. */
export const SKY = haze('M180 0v104', 360);

/** The distant hills of an opening picture. */
export const HILLS = draw(
  paper('M-2 84c30-16 52-18 84-4s52 10 84 4 52-18 88-10 66 14 108-2v54H-2z'),
  haze('M-2 89c30-16 52-18 84-4s52 10 84 4 52-18 88-10 66 14 108-2', 9),
);

/** A mountain 50 high, shaded on one side. */
export const PEAK = draw(
  paper('M-62 0-30-26l8 2L0-50l14 18 7-2L58 0'),
  fine('M0-50-3-36 5-26 0-14 8 0M-22-24l-6 14M-14-33l5 4 6-7'),
  fine(
    'M2-44-1-37M5-41 1-34M8-38 3-30M11-34 6-26M15-31 3-15M20-31 3-10M24-29 5-6M28-26 8-2M32-22 15-1M36-19 21 0M40-15 28 0M44-11 35 0',
  ),
);

/** The foreground of an opening picture. Its top edge is at about y = 106. */
export const GROUND = draw(
  wash('M-2 106c60-8 110 2 182 1s120-9 182-2v21H-2z'),
  fine('M8 116h34m8 3h40m14-4h22m70 4h44m10-5h30m14 5h52'),
);

export const STONE = draw(
  paper('M-8 0-7-14-5-25 1-29 6-24 6-12 9 0z'),
  hatch('M3-25 4-12 7 0', 4),
  fine('M-3-18l1 6-2 4'),
);
