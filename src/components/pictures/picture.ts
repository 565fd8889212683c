import type { RuleId } from '../../lib/rules/working';

export interface Drawing {
  size: readonly [width: number, height: number];
  strokes: string;
  /** What it shows, for a reader who cannot see it. Leave it out where the label beside it says as much. */
  alt?: string;
}

export interface Part {
  drawing?: Drawing;
  label: string;
  /** Where the label leads. */
  rule: RuleId;
  anchor?: string;
  /** A large figure. */
  text?: string;
  note?: string;
}

/** A plate: labelled parts, under a scene or each with its own drawing. Its labels are HTML, so they wrap, grow with the text and export. */
export interface Picture {
  caption: string;
  scene?: Drawing;
  /** A class in picture.css. */
  layout: 'rows' | 'pairs' | 'threes' | 'stages';
  parts: readonly Part[];
}

/** The default export of a system's `art.ts`. */
export interface SystemArt {
  /** The scene at the top of the system's page. */
  opening?: Drawing;
  /** By name. A page shows one with `<Picture id="<system>/<name>" />`. */
  pictures?: Record<string, Picture>;
  /** By table name, then by row id: a sign that stands before the row's words. */
  tableArt?: Record<string, Partial<Record<string, Drawing>>>;
  /** By calculator: the drawings that its answer's `drawn` can name. */
  calculatorArt?: Record<string, Record<string, Drawing>>;
}
