/** Line drawings on a 24 × 24 grid, as SVG paths. A system's sigil has the system's id. */
export const ICONS: Record<string, string> = {
  // A wisp rising from an open book.
  codex:
    'M2 15c4-1 7 0 10 2 3-2 6-3 10-2v5c-4-1-7 0-10 2-3-2-6-3-10-2zM12 17v5M12 13c-5-1-4-6-1-8 1-1 1-2 1-3 4 3 6 10 0 11z',
  // An antlered drum.
  shaman: 'M12 9a6.5 6.5 0 1 0 .01 0M12 9v13M5.5 15.5h13M9 9.5 5 5V2M5 5H2M7 7.2 9 4M15 9.5 19 5V2M19 5h3M17 7.2 15 4',
  // A charm, wrapped and hung on a cord.
  binding: 'M12 7l7 7.5-7 7.5-7-7.5zM7 12.5l9 5M17 12.5l-9 5M12 7C7 4 9 2 12 2s5 2 0 5',
  // A sickle about a leaf.
  druid: 'M3 22l5-6C3 10 8 2 16 2c-5 3-7 8-4 12l-4 2M14 19c-1-6 2-9 8-10 1 6-2 10-8 10zM12.5 21l6-7.5',
  // A triangle in a warding circle.
  summoning: 'M12 2a10 10 0 1 0 .01 0M12 22 3.34 7h17.32zM12 10.5a1.5 1.5 0 1 0 .01 0',
  // A breath, curling.
  anima:
    'M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0c0 6-6 10-16 9M4 8l-2-1M8 3.5 7 2M15 3l.5-1.5M20.5 6 22 5',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
  contents: 'M4 6h16M4 12h16M4 18h10',
  tools: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  screen: 'M2 7l6-2h8l6 2v13l-6-2H8l-6 2zM8 5v13M16 5v13',
  play: 'M12 3a4 4 0 1 0 .01 0M4 21c0-9 16-9 16 0z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
};
