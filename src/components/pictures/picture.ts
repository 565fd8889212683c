import type { RuleId } from '../../lib/rules/working';

export interface Drawing {
  size: readonly [width: number, height: number];
  strokes: string;
  /** Alternative text. Omit it if the label beside the drawing says the same. */
  alt?: string;
}

export interface Part {
  drawing?: Drawing;
  label: string;
  /** The rule that the label links to. */
  rule: RuleId;
  anchor?: string;
  /** A number or short value, shown in large type. */
  text?: string;
  note?: string;
}

/** Labelled parts, under one scene or each with a drawing. The labels are HTML, so they wrap, scale and export. */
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
  /** By table name and then row id: a small drawing shown before the row's text. */
  tableArt?: Record<string, Partial<Record<string, Drawing>>>;
  /** By calculator: the drawings that its answer's `drawn` can name. */
  calculatorArt?: Record<string, Record<string, Drawing>>;
}
