import { draw, fine, hatch, line, oval, paper, scraped, solid } from '../../pictures/pen';

const HEAD = draw(
  line('M-2-49c-6-3-9-8-8-15M-7-53l-7-2M-9-58l4-5M2-49c4-3 6-8 5-14M5-53l6-2M7-58l-4-4'),
  paper('M-5-44c0-8 11-8 11-1l2 4H6q0 5-5 4v3h-5z'),
  solid('M6-47c-4-6-13-4-13 4q0 6-3 10 9-1 10-12z'),
  fine('M2-43h2'),
  scraped('M-6-45l10-3'),
);

export const SEATED = draw(
  solid('M-21 0c-1-14 5-30 14-35H3c6 4 7 12 9 19 9 0 16 6 15 12Q26 0 18 0z'),
  scraped('M-9-30q7 5 14 0M-4-25q0 10 12 11M-11-24q-5 10-5 21M-8-17q-3 7-2 14M-3-6q12-7 25-2'),
  HEAD,
);

export const DRUM = draw(
  paper(oval(0, 0, 10, 12)),
  hatch('M3-10c7 4 7 16 0 20', 3),
  fine('M-1-12v24M-10 0H7'),
  line(oval(-1, 0, 2)),
);

export const FLYING = draw(
  paper('M-6-35c-9 6-7 19-17 26S-40-4-48 2C-28 4-6-1 2-15q3-5 4-11l15-5-1-4-16 1z'),
  hatch('M1-22C-4-8-18-3-32-1', 4),
  fine('M-6-28c-4 8-6 16-16 22'),
  HEAD,
);
