// The strokes of the site's one hand, as SVG markup. Their ink is in picture.css.
// Nothing here has an id, as books and pins rename ids and would break a pattern or a clip.

const pen = (name: string) => (d: string) => `<path class="pen-${name}" d="${d}"/>`;

export const line = (d: string) => `<path d="${d}"/>`;
export const fine = pen('fine');
export const bold = pen('bold');
export const dotted = pen('dotted');
/** A shape filled with ink. */
export const solid = pen('solid');
/** A line scraped out of solid ink. */
export const scraped = pen('scraped');
/** An outlined shape that hides what is behind it. */
export const paper = pen('paper');
/** The same, tinted. */
export const wash = pen('wash');
/** Bare paper, with no outline. */
export const blank = pen('blank');

/** Engraved shading: a dashed stroke this wide is a run of hairlines across the path, which follow its curve. */
export const hatch = (d: string, width: number) => `<path class="pen-hatch" stroke-width="${width}" d="${d}"/>`;
/** The same, paler: for sky, water and light. */
export const haze = (d: string, width: number) => `<path class="pen-haze" stroke-width="${width}" d="${d}"/>`;

export const tenths = (value: number) => Math.round(value * 10) / 10;

/** The path of a circle or an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${tenths(x - rx)} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

interface Pose {
  size?: number;
  /** Degrees, clockwise. */
  turn?: number;
  mirrored?: boolean;
}

/** Sets a drawing's origin down at a point. */
export function at(x: number, y: number, drawing: string, { size = 1, turn, mirrored }: Pose = {}): string {
  const scale = mirrored ? `scale(${-size} ${size})` : size === 1 ? '' : `scale(${size})`;
  return `<g transform="translate(${x} ${y})${turn ? `rotate(${turn})` : ''}${scale}">${drawing}</g>`;
}

/** Lettering. It is markup, so never give it a reader's words. */
export const words = (x: number, y: number, text: string | number, anchor: 'start' | 'middle' | 'end' = 'middle') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

/** Later strokes lie over earlier ones. */
export const draw = (...strokes: (string | string[])[]) => strokes.flat().join('');
