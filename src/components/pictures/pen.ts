// Drawing primitives that return SVG markup, styled by picture.css. They use no ids, because books and pins rename ids,
// which would break a pattern or a clip path.

const pen = (name: string) => (d: string) => `<path class="pen-${name}" d="${d}"/>`;

export const line = (d: string) => `<path d="${d}"/>`;
export const fine = pen('fine');
export const bold = pen('bold');
export const dotted = pen('dotted');
/** A shape filled with ink. */
export const solid = pen('solid');
/** A line in the background colour, for drawing over a solid shape. */
export const scraped = pen('scraped');
/** An outlined shape that hides what is behind it. */
export const paper = pen('paper');
/** An outlined shape with a tinted fill. */
export const wash = pen('wash');
/** A shape in the background colour, with no outline. */
export const blank = pen('blank');

/** Hatching. A wide dashed stroke renders as thin lines across the path that follow its curve. */
export const hatch = (d: string, width: number) => `<path class="pen-hatch" stroke-width="${width}" d="${d}"/>`;
/** Paler hatching, for sky, water and light. */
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

/** Places a drawing with its origin at the given point. */
export function at(x: number, y: number, drawing: string, { size = 1, turn, mirrored }: Pose = {}): string {
  const scale = mirrored ? `scale(${-size} ${size})` : size === 1 ? '' : `scale(${size})`;
  return `<g transform="translate(${x} ${y})${turn ? `rotate(${turn})` : ''}${scale}">${drawing}</g>`;
}

/** An SVG text label. `text` is not escaped, so never pass user input. */
export const words = (x: number, y: number, text: string | number, anchor: 'start' | 'middle' | 'end' = 'middle') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

/** Joins strokes into one drawing. Later strokes are painted over earlier ones. */
export const draw = (...strokes: (string | string[])[]) => strokes.flat().join('');
