import { COMMAND_MP, roamingRange } from '../../../lib/binding/command';
import { FETISH, wisp } from '../../pictures/motifs';
import { at, dotted, draw, fine, hatch, line, oval, solid, wash } from '../../pictures/pen';
import type { Drawing, Picture } from '../../pictures/picture';

const state = (alt: string, ...strokes: string[]): Drawing => ({ size: [120, 92], alt, strokes: draw(strokes) });

export const states: Picture = {
  caption: 'A fetish’s three states',
  layout: 'rows',
  parts: [
    {
      drawing: state(
        'A carved stone, and the spirit asleep inside it.',
        at(30, 46, FETISH),
        fine('M38 36 70 18M38 50l32 24'),
        wash(oval(86, 46, 32)),
        hatch(oval(86, 46, 30), 4),
        at(87, 69, wisp('asleep'), { size: 0.95 }),
      ),
      label: 'Inside',
      rule: 'binding/gaining-fetishes',
      note: 'The spirit cannot use its ability. Releasing it takes a Combat Action.',
    },
    {
      drawing: state(
        'The spirit is out, on a cord from its fetish.',
        at(30, 46, FETISH),
        line('M44 51C58 50 56 74 76 58'),
        at(88, 76, wisp(), { size: 1.35 }),
        solid('M75 55q14 7 27-1l-1 4q-11 7-23 1z'),
      ),
      label: 'Out, and controlled',
      rule: 'binding/commanding-spirits',
      anchor: 'release-and-command',
      note: `A command takes a Spirit Binding roll and ${COMMAND_MP} MP (none on a critical). Sending it back takes neither.`,
    },
    {
      drawing: state(
        'The spirit strains at the edge of a ring around its fetish.',
        dotted(oval(60, 48, 57, 41)),
        at(56, 46, FETISH, { size: 0.8 }),
        fine('M6 46h34M10 43l-4 3 4 3M36 43l4 3-4 3M70 72q8 2 14-2M72 78q10 2 18-4'),
        at(90, 68, wisp('fierce'), { size: 1.05, turn: 14 }),
      ),
      label: 'Out, and uncontrolled',
      rule: 'binding/commanding-spirits',
      anchor: 'uncontrolled-spirits',
      note: `It does as it likes, within ${roamingRange({ pow: 1 }).metres} metre of the fetish for each point of its POW. You cannot send it back until you regain control.`,
    },
  ],
};
