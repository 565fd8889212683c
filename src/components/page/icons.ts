import { bySystem } from '../../browser/systems/files';

const SIGILS = bySystem(import.meta.glob<string>('../*/sigil.ts', { import: 'default', eager: true }));

/** Line drawings on a 24 × 24 grid, as SVG paths. Each system's sigil is listed under the system's id. */
export const ICONS: Record<string, string> = {
  ...SIGILS,
  // A wisp rising from an open book.
  codex:
    'M2 15c4-1 7 0 10 2 3-2 6-3 10-2v5c-4-1-7 0-10 2-3-2-6-3-10-2zM12 17v5M12 13c-5-1-4-6-1-8 1-1 1-2 1-3 4 3 6 10 0 11z',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
  contents: 'M4 6h16M4 12h16M4 18h10',
  tools: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  screen: 'M2 7l6-2h8l6 2v13l-6-2H8l-6 2zM8 5v13M16 5v13',
  play: 'M12 3a4 4 0 1 0 .01 0M4 21c0-9 16-9 16 0z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
};
