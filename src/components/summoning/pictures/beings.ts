import { DEMON_DIFFICULTY } from '../../../lib/summoning/rituals';
import { ROBED, STAG, sun, WALKER } from '../../pictures/motifs';
import {
  at,
  blank,
  bold,
  dotted,
  draw,
  fine,
  hatch,
  line,
  oval,
  paper,
  scraped,
  solid,
  wash,
} from '../../pictures/pen';
import type { Drawing, Picture } from '../../pictures/picture';

const bothSides = (half: string) => half + at(0, 0, half, { mirrored: true });

const DEMON = bothSides(
  draw(
    paper('M5-31c10-2 14-8 11-18 10 10 6 22-5 26z'),
    hatch('M10-27q12-7 9-17', 3),
    solid('M0-32q9 0 12 8l8-2-7 9C12-8 6-6 0 2z'),
    blank('M2-18l8-5q0 7-8 5M0-10l7-2-2 6-2-3-3 2z'),
    scraped('M2-22l6-5'),
  ),
);

export const GREAT_DEMON = draw(
  bothSides(
    draw(
      wash('M8-14q10-22 20-24-3 10 2 20-6-2-7 6-5-3-7 5z'),
      fine('M28-38 23-12M28-38 16-7'),
      solid('M1-31 4-45 7-30z'),
    ),
  ),
  DEMON,
  blank(oval(0, -27, 1.4, 2.6)),
);

const ELEMENTAL = draw(
  wash('M-8 0c-16-8-8-20-11-30q6 2 7 9c4-10-2-16 9-27-1 11 9 12 9 22q6-4 5-13C24-24 22-6 8 0z'),
  hatch('M14-30c5 12 2 22-7 28', 4),
  paper('M-4 0c-10-8-4-16 2-28 2 8 16 16 6 28z'),
  solid('M-5-14l4 3q-4 1-4-3M6-14l-4 3q4 1 4-3'),
);

const GHOST = draw(
  paper(
    'M0-48c8 0 10 8 10 14 5 8 2 22 10 32q-6 1-9-5 0 6-3 8-4-2-5-8-2 6-7 7l-2-8q-3 5-8 5c5-12 0-24 4-31 0-6 2-14 10-14',
  ),
  hatch('M7-32c3 8 1 16 5 24', 4),
  solid(oval(-1, -37, 4.5, 6)),
  scraped('M-3-38h.1M1-38h.1'),
  fine('M-7-28q6 6 13 0M-6-22v14M1-22l1 12'),
);

const GOD = sun(0, -37, 7) + at(0, 0, ROBED, { size: 0.7, mirrored: true });
const TRAVELLER = at(0, 0, line('M21-58 24 0') + WALKER, { size: 0.8, mirrored: true });
const UNSEEN = draw(dotted(oval(0, -23, 21)), line('M-14-25q14 12 28 0M-10-22l-3 5M-4-20l-1 6M4-20l1 6M10-22l3 5'));

/** Symbols for the summoner's control over a being, from strongest to none. */
const HOLDS = {
  chain: draw(
    [32, 46, 60].map((x) => line(oval(x, 30, 5, 3))),
    bold('M22 30h7m6 0h8m6 0h8m6 0h7'),
  ),
  knot: bold('M22 30h12c6 0 8-6 14-6s6 12 0 12q-3 0-5-2M72 30H58c-6 0-8 6-14 6M49 26q-2-2-5-2c-6 0-6 12 0 12'),
  call: line('M68 30H28m6-4-6 4 6 4'),
  plea: dotted('M68 30H30') + line('M34 26l-6 4 6 4'),
  none: '',
};

const SEAL = draw(paper(oval(12, 30, 10)), fine(`${oval(12, 30, 8)}M12 38 5 26h14z`));

const held = (hold: keyof typeof HOLDS, being: string): Drawing => ({
  size: [128, 58],
  strokes: draw(HOLDS[hold], SEAL, at(96, 54, being)),
});

export const beings: Picture = {
  caption: 'Who can be called, and how far they obey',
  layout: 'rows',
  parts: [
    {
      drawing: held('chain', at(2, 0, STAG, { size: 0.6 })),
      label: 'Beast',
      rule: 'summoning/commanding-beasts',
      note: 'Comes if one is in range. Obeys if a second roll succeeds.',
    },
    {
      drawing: held('knot', ELEMENTAL),
      label: 'Elemental',
      rule: 'summoning/elementals',
      note: 'Serves only by a bargain, and then faithfully.',
    },
    {
      drawing: held('call', TRAVELLER),
      label: 'Mortal',
      rule: 'summoning/mortals',
      note: 'Resists. If you win, is compelled only to come.',
    },
    {
      drawing: held('call', GHOST),
      label: 'Ghost',
      rule: 'summoning/ghosts',
      note: 'Comes for blood. No rule makes it obey.',
    },
    {
      drawing: held('call', DEMON),
      label: 'First Circle demon',
      rule: 'summoning/first-circle-demons',
      note: `Forced to appear (difficulty ${DEMON_DIFFICULTY.demon}), but never to serve.`,
    },
    {
      drawing: held('plea', GOD),
      label: 'Spirit',
      rule: 'summoning/beckoning-spirits',
      note: 'Beckoned through a Virtue. You have no power over it.',
    },
    {
      drawing: held('plea', GREAT_DEMON),
      label: 'Second Circle demon',
      rule: 'summoning/second-circle-demons',
      note: 'Comes only if it pleases, for its own ends.',
    },
    {
      drawing: held('none', UNSEEN),
      label: 'Third Circle demon',
      rule: 'summoning/second-circle-demons',
      note: 'No mortal has ever summoned one.',
    },
  ],
};
