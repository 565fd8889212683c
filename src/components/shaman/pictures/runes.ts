import { bold, draw, fine, hatch, line, oval, paper, solid } from '../../pictures/pen';
import type { Drawing } from '../../pictures/picture';

const SIGNS: Record<string, string> = {
  dark: solid(oval(20, 20, 8)),
  water: bold('M11 14q3-3 6 0t6 0 6 0M11 20q3-3 6 0t6 0 6 0M11 26q3-3 6 0t6 0 6 0'),
  earth: bold('M12 12h16v16H12z'),
  sky: bold(oval(20, 20, 9)) + solid(oval(20, 20, 2)),
  storm: bold('M20 20a2 2 0 0 1 4 1 4.5 4.5 0 0 1-9-1 7 7 0 0 1 14-1c0 8-8 13-16 9'),
  change: bold(oval(20, 20, 9.5)) + line('M20 20q-6-5 0-9.5M20 20q7-3 8 5M20 20q-1 8-8 5'),
  stasis: bold('M11 26v-4a9 9 0 0 1 18 0v4z'),
  harmony: bold('M14 12v16M20 12v16M26 12v16'),
  disorder: bold('M12 12q11 8 0 16M28 12q-11 8 0 16'),
  life: bold('M13 11h14L13 29h14z'),
  death: bold('M20 9v22M13 16h14'),
  truth: bold('M12 12l8 8 8-8M20 20v10'),
  illusion: solid(oval(20, 13, 3) + oval(13.5, 24, 3) + oval(26.5, 24, 3)),
  beast: bold('M11 13h18l-9 17z') + line('M20 13v7'),
  chaos: bold(`${oval(20, 23, 6)}M15 19q-5-3-3-8M25 19q5-3 3-8`),
  man: bold(`${oval(20, 12, 3)}M20 15v8l-6 7m6-7 6 7M13 19h14`),
  plant: bold('M20 31V21') + line('M20 23q-9 0-9-9 9 0 9 9 0-9 9-9 0 9-9 9M20 17q-4-4 0-9 4 5 0 9'),
  spirit: bold('M20 9l6 7-6 7-6-7zM20 23c-6 3 5 5-1 8'),
  // The three that the GM must name.
  local: line('M9 26l8-13 5 8 3-4 6 9z') + fine('M17 13l-1 6 3 7'),
  subrune: line(oval(20, 20, 9)) + solid('M20 20v-9a9 9 0 0 1 9 9z'),
  other: line('M20 8q1 11 12 12-11 1-12 12-1-11-12-12 11-1 12-12') + solid(oval(20, 20, 1.5)),
};

const PEBBLE = draw(paper('M20 2c11 0 18 7 18 18s-8 18-19 18S2 30 2 20 10 2 20 2'), hatch('M35 13c4 13-7 27-23 21', 3));

/** A drawing of each Rune on a pebble, keyed by its row id in the node tables. */
export const RUNES: Record<string, Drawing> = Object.fromEntries(
  Object.entries(SIGNS).map(([id, sign]) => [id, { size: [40, 40], strokes: PEBBLE + sign }]),
);
