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
